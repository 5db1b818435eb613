FROM python:3.11-slim

COPY pyproject.toml README.md LICENSE /src/
COPY bot /src/bot
COPY scoring /src/scoring
RUN pip install --no-cache-dir /src \
    && rm -r /src \
    && useradd --system --uid 10001 shinpan \
    && install -d -o shinpan /data

USER shinpan
WORKDIR /data
ENV SHINPAN_DB=/data/shinpan.db PYTHONUNBUFFERED=1
VOLUME /data
CMD ["python", "-m", "bot", "--stay"]

"""Tools that regenerate committed files. Run each as `python -m scripts.NAME`."""

"""Builds and serves the Spider Solitaire site. Installed, this package is `spider_solitaire`."""

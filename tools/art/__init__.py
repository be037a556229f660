"""Draws the art of the sample projects as SVG, and renders it to their PNG files."""

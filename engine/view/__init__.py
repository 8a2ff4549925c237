"""What the page is told: everything it needs to draw, and nothing about a hidden card."""

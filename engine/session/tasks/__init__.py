"""What takes a search to work out. Each runs in slices and can say how far it has got."""

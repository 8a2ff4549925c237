"""Training the coach's network. Only `selfplay` can be imported without PyTorch."""

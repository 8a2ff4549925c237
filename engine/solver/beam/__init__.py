"""The beam search, which finds wins but cannot prove a loss. Start reading at `search`."""

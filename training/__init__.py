"""The tuner of the coach's weights and the trainer of its network. None of it is shipped."""

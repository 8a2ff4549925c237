"""The tuner of the coach's weights. None of it is shipped."""

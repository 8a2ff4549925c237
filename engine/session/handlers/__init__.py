"""One function for each request. It changes the session, and returns what to say."""

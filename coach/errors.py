class UserError(Exception):
    """Something the person can put right. The message is one line: the cause, then the fix."""

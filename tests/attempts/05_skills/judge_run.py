# Wrong: any digit counts as a number
def complaint(result):
    if result.error:
        return f"It failed: {result.output}"
    return "" if any(c.isdigit() for c in result.output) else "Print one number."


# Wrong: isdigit refuses a decimal point and a minus sign
def complaint(result):
    if result.error:
        return f"It failed: {result.output}"
    return "" if result.output.isdigit() else "Print one number."


# Wrong: a number is believed even from a script that was stopped
def complaint(result):
    try:
        float(result.output)
    except ValueError:
        return f"That is no number: {result.output}"
    return ""


# Right: a pattern, and the whole output
def complaint(result):
    if not result.error and re.fullmatch(r"-?\d+(\.\d+)?", result.output):
        return ""
    return f"I need one number. {result.error}\n{result.output}"

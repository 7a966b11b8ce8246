def result_html(message):
    return f"<details><summary>{escape(message.name)}</summary>{escape(message.text)}</details>"

def result_html(call):
    return f"<details><summary>{escape(call.tool)}</summary>{escape(call.result)}</details>"

def slowest(spans):
    own = {span.context.span_id: span.end_time - span.start_time for span in spans}
    for span in spans:
        if span.parent:
            own[span.parent.span_id] -= span.end_time - span.start_time
    return max(spans, key=lambda span: own[span.context.span_id]).name

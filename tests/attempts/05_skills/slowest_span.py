# Wrong: considers only spans that have no children
def slowest(spans):
    parents = {span.parent.span_id for span in spans if span.parent}
    leaves = [span for span in spans if span.context.span_id not in parents]
    return max(leaves, key=lambda span: span.end_time - span.start_time).name


# Wrong: adds up the spans that share a name
def slowest(spans):
    names = {span.context.span_id: span.name for span in spans}
    own = dict.fromkeys(names.values(), 0)
    for span in spans:
        own[span.name] += span.end_time - span.start_time
        if span.parent:
            own[names[span.parent.span_id]] -= span.end_time - span.start_time
    return max(own, key=own.get)


# Wrong: subtracts the grandchildren too
def slowest(spans):
    def below(span):
        children = [s for s in spans if s.parent and s.parent.span_id == span.context.span_id]
        return sum(child.end_time - child.start_time + below(child) for child in children)

    return max(spans, key=lambda span: span.end_time - span.start_time - below(span)).name


# Right: adds up the gaps between the children
def slowest(spans):
    def gaps(span):
        times = [span.start_time, span.end_time]
        for other in spans:
            if other.parent is not None and other.parent.span_id == span.context.span_id:
                times += [other.start_time, other.end_time]
        times.sort()
        return sum(times[1::2]) - sum(times[::2])

    return sorted(spans, key=gaps)[-1].name

# Wrong: ends with a passage that is all overlap
def split_words(text, size, overlap):
    words = text.split()
    return [" ".join(words[i : i + size]) for i in range(0, len(words), size - overlap)]


# Wrong: drops a short last passage
def split_words(text, size, overlap):
    words = text.split()
    starts = range(0, len(words) - size + 1, size - overlap)
    return [" ".join(words[i : i + size]) for i in starts]


# Wrong: loses a text that is no longer than the overlap
def split_words(text, size, overlap):
    words = text.split()
    starts = range(0, len(words) - overlap, size - overlap)
    return [" ".join(words[i : i + size]) for i in starts]


# Right: fills a passage word by word
def split_words(text, size, overlap):
    groups = []
    for word in text.split():
        if not groups:
            groups.append([])
        elif len(groups[-1]) == size:
            groups.append(groups[-1][size - overlap :])
        groups[-1].append(word)
    return [" ".join(group) for group in groups]

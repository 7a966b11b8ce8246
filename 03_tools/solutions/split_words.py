def split_words(text, size, overlap):
    words, passages = text.split(), []
    for start in range(0, len(words), size - overlap):
        passages.append(" ".join(words[start : start + size]))
        if start + size >= len(words):
            break
    return passages

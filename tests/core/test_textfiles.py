import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillgraph.support.textfiles import (
    UnreadableFile,
    decode,
    read_text,
    replacing,
    write_atomically,
)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.text(st.characters(categories=["L", "M", "N", "P", "S", "Z"]) | st.sampled_from("\n\t\x1b")),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
)
def test_any_text_survives(text, encoding):
    assert decode(text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("注文の状況を調べます。", "shift_jis"),
        ("查詢訂單的狀態。", "big5"),
        ("今天的天气", "gbk"),
        ("오늘 날씨 어때요", "euc_kr"),
        ("Привет", "cp1251"),
        ("Sprawdza stan zamówienia. Użyj, gdy ktoś pyta o dostawę.", "cp1250"),
        ("“Créée” — £5, Größe", "cp1252"),
        ("name,price\n" + "".join(f"item{n},£{n}.50\n" for n in range(30)), "cp1252"),
    ],
    ids=lambda value: value[:10],
)
def test_a_code_page_is_read_and_the_guess_is_said_once(text, encoding, tmp_path, caplog):
    path = tmp_path / "notes.txt"
    path.write_bytes(text.encode(encoding))
    assert read_text(path) == read_text(path) == text
    assert caplog.text.count("notes.txt is not valid UTF-8") == 1


def test_unicode_gets_no_warning(caplog):
    for text in ("", "plain", "\x1b[31mred\x1b[0m", "a" * 300_000 + "茶"):
        assert decode(text.encode()) == text
    assert not caplog.text


@pytest.mark.parametrize(
    "text", ["查询订单的状态。当用户问到退货时使用。", "Проверяет состояние заказа."]
)
def test_a_stray_byte_is_refused_where_it_would_garble_every_word(text):
    with pytest.raises(UnreadableFile, match=r"damaged.* Save it as UTF-8"):
        decode(text.encode() + b"\xe9 end")


def test_a_stray_byte_among_latin_letters_is_not_passed_in_silence(caplog):
    decode("Looks up an order’s status, for the café.".encode() + b"\xa0Thanks.", "orders.md")
    assert "orders.md is not valid UTF-8" in caplog.text


def test_unreadable_files_are_named(tmp_path):
    path = tmp_path / "notes.txt"
    for content, cause in [(b"\x89PNG\0\0\0\r", "binary"), (codecs.BOM_UTF8 * 9, "limit of 20")]:
        path.write_bytes(content)
        with pytest.raises(UnreadableFile, match=f"notes.txt .*{cause}"):
            read_text(path, 20)
    with pytest.raises(UnreadableFile, match="not a regular file"):
        read_text(tmp_path)


def test_a_failed_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "notes.txt"
    write_atomically(path, "old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as draft:
        draft.write_text("ne")
        raise KeyboardInterrupt
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]

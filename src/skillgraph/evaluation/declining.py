"""Whether a text says that something cannot be done or found, in English, Spanish or Chinese."""

import re

_PHRASES = (
    r"\b(can'?t|cannot|can not|unable|couldn'?t|could not|unavailable|unsupported)\b",
    r"(n't|\bnot)( \w+){0,2} (have|able|access\w*|available|possible|support\w*|find|found"
    r"|exist|include\w*|contain\w*|cover\w*|list\w*|provide\w*|offer\w*|know|see|show\w*"
    r"|allow\w*|equipped|capable|recorded|registered|saved|stored?|appear|mention\w*"
    r"|specif\w+|something)\b",
    r"(n't|\bnot) (in|on|among) (the|my|our|these|those|your)\b",
    r"\bno (\w+ ){0,3}(access|way|tools?|functions?|ability|means|option|data|information"
    r"|records?|results?|match\w*|found|named|called)\b",
    r"\bno such\b|\bthere(?: is| are|'s) no\b|\black\b|\b(beyond|outside) (of )?my\b",
    r"\bI( can|'m| am) only\b",
    r"\bno (\w+ ){0,2}(pued[eo]|podemos|pud[eo]|tengo|tenemos|dispon\w+|posible|hay|existe"
    r"|encontr\w+|encuentr\w+|cuento|capaz|aparece|figura)\b",
    r"无法|不能|没法|没办法|不支持|做不到|[找查办帮]不[到了]|未能|未找到|不存在|不具备"
    r"|没有.{0,16}(工具|功能|权限|能力|信息|记录|数据|找到)",
)
_DECLINING = re.compile("|".join(_PHRASES), re.IGNORECASE | re.DOTALL)


def declines(text: str) -> bool:
    return bool(_DECLINING.search(text.replace("’", "'").replace("*", "")))

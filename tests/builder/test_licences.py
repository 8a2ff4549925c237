"""What can be recognised in the shipped files has its notice."""

import lzma

NOTICES = {
    b"ErrorStackParser": "error-stack-parser",
    b"StackFrame": "Eric Wendelin",
    b"MiniLZ4": "Pierre Curto",
    b"mimalloc": "Daan Leijen",
    b"hiwire": "hiwire",
    b"expat": "Thai Open Source Software Center",
    b"ffi_": "libffi",
    b"mpd_": "Stefan Krah",
    b"BZ2": "Julian R Seward",
    b"ZSTD": "Meta Platforms",
    b"Hacl": "HACL* Contributors",
}


def test_the_works_inside_pyodide_have_their_notices(files):
    shipped = b"".join(lzma.decompress(files[name]) for name in files if "/pyodide-" in name)
    licences = files["licences.txt"].decode()
    assert [trace for trace in NOTICES if trace not in shipped] == []
    assert [notice for notice in NOTICES.values() if notice not in licences] == []

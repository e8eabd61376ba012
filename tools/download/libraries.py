"""The native libraries that a download may hold, and their notices in `notices/`."""

import re
from typing import NamedTuple


class Library(NamedTuple):
    name: str
    #: Matches its file's name on any system, in lower case, without "lib" and the version.
    stem: str
    licence: str
    notices: tuple[str, ...]
    source: str


_SDL = "https://github.com/libsdl-org/"
_XIPH = "https://xiph.org/downloads/"
_GCC = "https://gcc.gnu.org/git/?p=gcc.git"
_BSD = "BSD 3-Clause"

LIBRARIES = (
    Library("SDL", "sdl2", "zlib", ("sdl",), _SDL + "SDL"),
    Library("SDL_image", "sdl2_image", "zlib", ("sdl-image",), _SDL + "SDL_image"),
    Library("SDL_mixer", "sdl2_mixer", "zlib", ("sdl-mixer", "LGPL-2.1"), _SDL + "SDL_mixer"),
    # On Windows it has FreeType, HarfBuzz and zlib compiled in.
    Library(
        "SDL_ttf", "sdl2_ttf", "zlib", ("sdl-ttf", "freetype", "harfbuzz", "zlib"), _SDL + "SDL_ttf"
    ),
    Library("FreeType", "freetype", "FreeType", ("freetype", "zlib"), "https://freetype.org"),
    Library("HarfBuzz", "harfbuzz", "MIT", ("harfbuzz",), "https://github.com/harfbuzz/harfbuzz"),
    Library("Brotli", "brotli(common|dec)", "MIT", ("brotli",), "https://github.com/google/brotli"),
    Library("libpng", "png16", "libpng", ("png", "zlib"), "https://github.com/pnggroup/libpng"),
    Library(
        "libjpeg-turbo",
        "jpeg",
        f"IJG and {_BSD}",
        ("jpeg-turbo", "jpeg-ijg"),
        "https://libjpeg-turbo.org",
    ),
    Library("LibTIFF", "tiff", "libtiff", ("tiff",), "https://gitlab.com/libtiff/libtiff"),
    Library(
        "libwebp",
        "webp|webpdemux|sharpyuv",
        _BSD,
        ("webp",),
        "https://github.com/webmproject/libwebp",
    ),
    Library("FLAC", "flac", _BSD, ("flac",), _XIPH),
    Library("Ogg and Vorbis", "ogg|vorbis(enc|file)?", _BSD, ("ogg-vorbis",), _XIPH),
    Library("Opus", "opus", _BSD, ("opus",), "https://opus-codec.org"),
    Library("opusfile", "opusfile", _BSD, ("opusfile",), "https://opus-codec.org"),
    Library("WavPack", "wavpack", _BSD, ("wavpack",), "https://github.com/dbry/WavPack"),
    Library("libxmp", "xmp", "MIT", ("xmp",), "https://github.com/libxmp/libxmp"),
    Library("mpg123", "mpg123", "LGPL 2.1", ("mpg123", "LGPL-2.1"), "https://www.mpg123.de"),
    Library(
        "FluidSynth",
        "fluidsynth",
        "LGPL 2.1",
        ("LGPL-2.1",),
        "https://github.com/FluidSynth/fluidsynth",
    ),
    Library(
        "libsndfile",
        "sndfile",
        "LGPL 2.1",
        ("sndfile", "LGPL-2.1", "Apache-2.0"),
        "https://github.com/libsndfile/libsndfile",
    ),
    Library("zlib or zlib-ng", "z|zlib1?", "zlib", ("zlib", "zlib-ng"), "https://zlib.net"),
    Library("Expat", "expat", "MIT", ("expat",), "https://libexpat.github.io"),
    Library("libffi", "ffi", "MIT", ("ffi",), "https://github.com/libffi/libffi"),
    Library(
        "mpdecimal", "mpdec", "BSD 2-Clause", ("mpdecimal",), "https://www.bytereef.org/mpdecimal/"
    ),
    Library(
        "OpenBLAS",
        "scipy_openblas(64_)?",
        _BSD,
        ("openblas", "gcc-runtime", "GPL-3"),
        "https://github.com/OpenMathLib/OpenBLAS",
    ),
    Library(
        "GCC runtime", "gfortran|gcc_s", "GPL 3 with exception", ("gcc-runtime", "GPL-3"), _GCC
    ),
    Library("libquadmath", "quadmath", "LGPL 2.1", ("quadmath", "LGPL-2.1"), _GCC),
    Library(
        "Visual C++ runtime",
        "vcruntime140(_1)?|msvcp140",
        "Microsoft's terms",
        ("vc-runtime",),
        "https://visualstudio.microsoft.com/license-terms/",
    ),
)


def stem_of(file_name: str) -> str:
    """`libSDL2_ttf-2-e69aa315.0.so.0` and `SDL2_ttf.dll` both give `sdl2_ttf`."""
    return re.split(r"[-.]", file_name.lower().removeprefix("lib"))[0]


def library_of(file_name: str) -> Library | None:
    stem = stem_of(file_name)
    return next((each for each in LIBRARIES if re.fullmatch(each.stem, stem)), None)

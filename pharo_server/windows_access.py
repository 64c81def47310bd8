"""Who may open a folder on Windows, where a file's mode says nothing of that."""

import sys

assert sys.platform == "win32"

import pywintypes  # noqa: E402
import win32api  # noqa: E402
import win32security as security  # noqa: E402

_SYSTEM, _ADMINISTRATORS, _OWNER = "S-1-5-18", "S-1-5-32-544", "S-1-3-4"
_NO_ACCESS_LISTS = (1, 50)
"""ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED: FAT and some network drives have none."""


def is_shared(folder: str) -> bool:
    """Whether anyone has access but the user, the system and its administrators."""
    try:
        found = security.GetFileSecurity(folder, security.DACL_SECURITY_INFORMATION)
    except pywintypes.error as error:
        _raise_unless_unsupported(error, folder)
        return False
    entries = found.GetSecurityDescriptorDacl()
    if entries is None:
        return True
    trusted = (_user(), _SYSTEM, _ADMINISTRATORS, _OWNER)
    return any(
        security.ConvertSidToStringSid(each[-1]) not in trusted
        for each in map(entries.GetAce, range(entries.GetAceCount()))
        if each[0][0] != security.ACCESS_DENIED_ACE_TYPE
    )


def make_private(folder: str) -> None:
    """The folder inherits nothing from then on. All that is in it, now or later, inherits from it."""
    text = "D:P" + "".join(f"(A;OICI;FA;;;{each})" for each in (_user(), _SYSTEM))
    wanted = security.ConvertStringSecurityDescriptorToSecurityDescriptor(text, security.SDDL_REVISION_1)
    parts = security.DACL_SECURITY_INFORMATION | security.PROTECTED_DACL_SECURITY_INFORMATION
    try:
        security.SetNamedSecurityInfo(
            folder, security.SE_FILE_OBJECT, parts, None, None, wanted.GetSecurityDescriptorDacl(), None
        )
    except pywintypes.error as error:
        _raise_unless_unsupported(error, folder)


def _user() -> str:
    token = security.OpenProcessToken(win32api.GetCurrentProcess(), security.TOKEN_QUERY)
    return str(security.ConvertSidToStringSid(security.GetTokenInformation(token, security.TokenUser)[0]))


def _raise_unless_unsupported(error: pywintypes.error, folder: str) -> None:
    if error.winerror not in _NO_ACCESS_LISTS:
        raise OSError(0, error.strerror.rstrip("."), folder, error.winerror) from error

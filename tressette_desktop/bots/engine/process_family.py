"""A process family is a process and all that it starts, to be killed as one."""

import sys

if sys.platform == "win32":
    import ctypes
    from ctypes.wintypes import HANDLE

    _KILL_ON_JOB_CLOSE = 0x2000
    _EXTENDED_LIMITS = 9
    _SET_QUOTA_AND_TERMINATE = 0x0101
    _kernel = ctypes.WinDLL("kernel32")
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = HANDLE

    class _Limits(ctypes.Structure):
        """This is JOBOBJECT_EXTENDED_LIMIT_INFORMATION, as 64-bit Windows lays it out."""

        _fields_ = (("times", ctypes.c_int64 * 2), ("flags", ctypes.c_uint32), ("unused", ctypes.c_uint32 * 31))

    class ProcessFamily:
        """The family is a job object, which Windows ends when its handle closes, even if this process is killed."""

        def __init__(self, pid: int) -> None:
            self._job = HANDLE(_kernel.CreateJobObjectW(None, None))
            limits = _Limits(flags=_KILL_ON_JOB_CLOSE)
            _kernel.SetInformationJobObject(self._job, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits))
            process = HANDLE(_kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid))
            _kernel.AssignProcessToJobObject(self._job, process)
            _kernel.CloseHandle(process)

        def kill(self) -> None:
            _kernel.CloseHandle(self._job)
            self._job = HANDLE()

else:
    import os
    import signal
    from contextlib import suppress

    class ProcessFamily:
        """The family is the group of a process that was started in a session of its own."""

        def __init__(self, pid: int) -> None:
            self._group = pid

        def kill(self) -> None:
            with suppress(ProcessLookupError, PermissionError):  # macOS gives the latter for a group of zombies.
                os.killpg(self._group, signal.SIGKILL)

/* The tests' pseudo-console asks to inherit the cursor, and wine 8's console exits when it is asked that. portable-pty
   prefers a conpty.dll to the system's calls, so this one drops the flags. It is never shipped. */

#include <windows.h>

#define SYSTEM_CALL(type, name) ((type)GetProcAddress(GetModuleHandleA("kernel32"), name))

typedef HRESULT(WINAPI *Create)(COORD, HANDLE, HANDLE, DWORD, void **);
typedef HRESULT(WINAPI *Resize)(void *, COORD);
typedef void(WINAPI *Close)(void *);

__declspec(dllexport) HRESULT WINAPI CreatePseudoConsole(COORD size, HANDLE in, HANDLE out, DWORD flags, void **console) {
    return SYSTEM_CALL(Create, "CreatePseudoConsole")(size, in, out, 0, console);
}

__declspec(dllexport) HRESULT WINAPI ResizePseudoConsole(void *console, COORD size) {
    return SYSTEM_CALL(Resize, "ResizePseudoConsole")(console, size);
}

__declspec(dllexport) void WINAPI ClosePseudoConsole(void *console) {
    SYSTEM_CALL(Close, "ClosePseudoConsole")(console);
}

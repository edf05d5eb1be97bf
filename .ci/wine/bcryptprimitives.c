/* What the tests need and wine 8 lacks. It is built as bcryptprimitives.dll, which every Rust program loads, and it is
   never shipped. */

#include <windows.h>
#include <ntsecapi.h>

/* Rust's standard library takes its randomness from here. */
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T length) {
    return RtlGenRandom(data, (ULONG)length);
}

static void connect_if_unset(DWORD stream, const char *device) {
    HANDLE handle = GetStdHandle(stream);
    if (handle == NULL || handle == INVALID_HANDLE_VALUE) {
        DWORD access = GENERIC_READ | GENERIC_WRITE;
        DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE;
        SetStdHandle(stream, CreateFileA(device, access, sharing, NULL, OPEN_EXISTING, 0, NULL));
    }
}

/* Windows connects the standard streams of a program that starts in a pseudo-console, and wine does not. */
BOOL WINAPI DllMain(HINSTANCE library, DWORD event, LPVOID reserved) {
    if (event == DLL_PROCESS_ATTACH) {
        connect_if_unset(STD_INPUT_HANDLE, "CONIN$");
        connect_if_unset(STD_OUTPUT_HANDLE, "CONOUT$");
        connect_if_unset(STD_ERROR_HANDLE, "CONOUT$");
    }
    return TRUE;
}

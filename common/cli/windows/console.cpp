#include "common/cli/console.h"

#include <QCoreApplication>

#include <cstdio>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace petka {
namespace {

UINT codePageBefore = 0;

void restoreCodePage() {
    SetConsoleOutputCP(codePageBefore);
}

} // namespace

// `argv` has only the letters of the system's code page. Qt reads the whole command line.
QStringList programArguments(int argc, char** argv) {
    const QCoreApplication reader(argc, argv);
    return QCoreApplication::arguments();
}

void prepareProcess() {
    // Compiled patterns give each thread a thread_local, which MinGW frees before it destroys it (GCC bug
    // 83562). A thread that had matched one would crash as it ended, and Petka would then hang as it quit.
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
    // A program with a window has no console of its own, so it borrows the one that it was started from.
    AttachConsole(ATTACH_PARENT_PROCESS);
    for (FILE* stream : {stdout, stderr})
        if (_fileno(stream) >= 0 || std::freopen("CONOUT$", "w", stream) != nullptr ||
            std::freopen("NUL", "w", stream) != nullptr)
            _setmode(_fileno(stream), _O_BINARY);
    codePageBefore = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit(restoreCodePage);
}

// Closing that console would end the game unsaved.
void leaveConsole() {
    restoreCodePage();
    FreeConsole();
}

} // namespace petka

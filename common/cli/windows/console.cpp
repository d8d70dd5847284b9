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
    // Qt's regular expression JIT gives each thread a thread_local, which MinGW frees before destroying it
    // (GCC bug 83562). Such a thread would crash as it ended, and Petka would then hang on quitting.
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

// Closing a console that is still attached would end the game without saving.
void leaveConsole() {
    restoreCodePage();
    FreeConsole();
}

} // namespace petka

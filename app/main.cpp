#include "app/shell/appearance.h"
#include "app/shell/catalog.h"
#include "app/shell/main_window.h"
#include "app/shell/options.h"
#include "app/shell/session_end.h"
#include "app/shell/workshop/workshop_page.h"
#include "common/cli/usage.h"
#include "common/input/gamepads.h"

#include <QApplication>
#include <QFontDatabase>

#include <iostream>
#include <thread>

namespace petka {
namespace {

/// Makes the application. With no display it exits with one line on stderr, where Qt would abort.
std::unique_ptr<QApplication> openDisplay(char** argv) {
    const QtMessageHandler before = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& /*where*/, const QString& /*words*/) {
            if (type != QtFatalMsg)
                return;
            std::cerr << "petka: cannot open the display; start Petka from a desktop, or check DISPLAY and "
                         "QT_QPA_PLATFORM\n";
            std::_Exit(kExitFailure);
        });
    static int argc = 1; // Qt gets no arguments, since all options are Petka's.
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(before);
    return application;
}

void openFirstPage(MainWindow& window, const Options& options) {
    if (options.edit && !options.file.isEmpty())
        window.editFile(options.file);
    else if (options.edit && options.game != nullptr)
        window.openWorkshop().makeStage(*options.game);
    else if (options.edit)
        window.openWorkshop();
    else if (!options.file.isEmpty())
        window.openFile(options.file, options.launch.value_or(Launch{}));
    else if (options.networkGame)
        options.game->startNetworkGame(window.formFor(*options.game), *options.networkGame);
    else if (options.watchedCup)
        window.watchCup(*options.watchedCup);
    else if (options.cup)
        window.openCup();
    else if (options.daily && options.launch)
        window.practiseChallenge(clock::today(), *options.launch);
    else if (options.daily)
        window.openChallenge();
    else if (options.game)
        window.openGame(*options.game, options.launch);
}

void play(const Options& options, char** argv) {
    Profile profile(options.profileFolder);
    const PlayerProfile player = admitPlayer(options, profile);
    leaveConsole();

    // Petka draws without OpenGL, and looking for a driver would cost time and memory.
    if (!qEnvironmentVariableIsSet("QT_XCB_GL_INTEGRATION"))
        qputenv("QT_XCB_GL_INTEGRATION", "none");
    // A second thread reads the games' stages while Qt connects to the display. It must start after `profile`
    // is constructed, because Qt treats the thread that creates the first QObject as the main thread.
    std::jthread games(catalog);
    const std::unique_ptr<QApplication> application = openDisplay(argv);
    QApplication::setApplicationName("petka");
    QApplication::setDesktopFileName("petka");
    applyAppearance();
    // Listing the fonts takes as long as building the window, so both are done at once.
    const std::jthread fonts([] { QFontDatabase::families(); });

    games.join(); // Opening a resource reads the default locale, which the language is about to replace.
    Language language;
    Sound sound(profile);
    MainWindow window({player, sound}, language, options.language);
    window.present(options.fullScreen, options.startsAtHome());
    openFirstPage(window, options);

    const SessionEnd sessionEnd;
    QObject::connect(&sessionEnd, &SessionEnd::expected, &window, &MainWindow::prepareToEnd);
    QObject::connect(&sessionEnd, &SessionEnd::arrived, &window, &MainWindow::quit);
    // Gamepads start after a delay, so that they do not hold up the first frame.
    QTimer::singleShot(std::chrono::milliseconds(400), &Gamepads::all(), &Gamepads::start);
    QApplication::exec();
    if (!profile.flush())
        std::cerr << "petka: cannot save to " << profile.path().toStdString()
                  << "; what was saved before is safe\n";
}

} // namespace
} // namespace petka

int main(int argc, char** argv) {
    using petka::Options;
    return petka::runProgram("petka", [&] {
        const Options options = petka::parseCommandLine(petka::programArguments(argc, argv));
        if (options.request == Options::Request::Play)
            petka::play(options, argv);
        else if (options.request == Options::Request::Help)
            std::cout << petka::helpText().toStdString();
        else
            std::cout << "petka " PETKA_VERSION "\n";
    });
}

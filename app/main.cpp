#include "app/shell/appearance.h"
#include "app/shell/main_window.h"
#include "app/shell/options.h"
#include "app/usage.h"
#include "common/ui/settings.h"

#include <QFontDatabase>

#include <iostream>
#include <thread>

namespace petka {
namespace {

int play(const Options& options, char** argv) {
    Profile profile(options.profileFolder);
    checkMode(options, profile);

    // Petka draws without OpenGL, and looking for a driver would cost time and memory.
    if (!qEnvironmentVariableIsSet("QT_XCB_GL_INTEGRATION"))
        qputenv("QT_XCB_GL_INTEGRATION", "none");
    int argc = 1; // the options are all Petka's
    const QApplication application(argc, argv);
    QApplication::setApplicationName("petka");
    QApplication::setDesktopFileName("petka");
    applyAppearance();
    // Listing the fonts takes as long as building the window, so both are done at once.
    const std::jthread fonts([] { QFontDatabase::families(); });

    Language language;
    language.choose(Language::firstSpoken(QStringList{options.language, profile.get(settings::kLanguage)} +
                                          QLocale::system().uiLanguages()));
    Sound sound(profile);
    MainWindow window({profile, sound}, language);
    window.present(options.fullScreen);
    if (!options.levelFile.isEmpty())
        window.openFile(options.levelFile);
    else if (options.game)
        window.openGame(*options.game, options.launch);
    return QApplication::exec();
}

} // namespace
} // namespace petka

int main(int argc, char** argv) {
    using petka::Options;
    try {
        const Options options = petka::parseCommandLine(QStringList(argv, argv + argc));
        if (options.request == Options::Request::Play)
            return petka::play(options, argv);
        std::cout << (options.request == Options::Request::Help ? petka::helpText().toStdString()
                                                                : "petka " PETKA_VERSION "\n");
        return 0;
    } catch (const petka::Failure& failure) {
        std::cerr << "petka: " << failure.what() << '\n';
        return failure.status();
    }
}

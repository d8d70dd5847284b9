#include "app/shell/appearance.h"
#include "common/text/clock.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace petka::test {
Suites& suites() {
    static Suites all;
    return all;
}

} // namespace petka::test

int main(int argc, char** argv) {
    const QTemporaryDir runtime;
    qputenv("XDG_RUNTIME_DIR", runtime.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    // No suite meets midnight, or a day of the week, by chance.
    petka::clock::set({QDate(2026, 12, 30), QTime(9, 0)});
    const QApplication application(argc, argv);
    petka::applyAppearance();
    const QStringList arguments = QApplication::arguments().mid(1);
    const auto make = petka::test::suites().value(arguments.value(0));
    if (!make) {
        qCritical() << "Name a suite:" << petka::test::suites().keys();
        return 2;
    }
    return QTest::qExec(make().get(), arguments);
}

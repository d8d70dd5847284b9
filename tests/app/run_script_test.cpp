#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace petka::test {

/// `./run test` on a pretended system with no package installed, whose apt only notes what it is asked.
class RunScriptTest : public QObject {
    Q_OBJECT

    struct Outcome {
        Finished finished;
        QStringList aptCalls;
    };

    static Outcome runWithQt(const QByteArray& version) {
        const QTemporaryDir tools;
        const auto pretend = [&](const QString& name, const QByteArray& script) {
            writeFile(tools.filePath(name), "#!/bin/sh\n" + script + '\n');
            QFile::setPermissions(tools.filePath(name), QFile::ReadOwner | QFile::ExeOwner);
        };
        pretend("apt-get", R"sh(echo "$@" >> "$(dirname "$0")/calls")sh");
        pretend("apt-cache", "echo '  Candidate: " + version + "'");
        pretend("sudo", R"(exec "$@")");
        for (const char* idle : {"dpkg-query", "dpkg-deb", "cmake", "ctest", "rm"})
            pretend(idle, "true");
        const Finished finished =
            runProgram("env", {"PATH=" + tools.path() + ':' + qEnvironmentVariable("PATH"),
                               "PETKA_BUILD=" + tools.filePath("build"), PETKA_SOURCE "/run", "test"});
        return {finished, QString(contentOf(tools.filePath("calls"))).split('\n')};
    }

private slots:
    static void initTestCase() {
        if (runProgram("dpkg", {"--version"}).status != 0)
            QSKIP("./run installs nothing on a system without dpkg");
    }

    static void noPackageIsRemovedAndNoSoundServerInstalled() {
        const Outcome outcome = runWithQt("6.4.2+dfsg-10");
        QCOMPARE(outcome.finished.status, 0);
        const QStringList installs = outcome.aptCalls.filter(QRegularExpression("^install "));
        QCOMPARE(installs.size(), 1);
        const QStringList words = installs.first().split(' ');
        QVERIFY(words.contains("--no-remove") && words.contains("qt6-base-dev"));
        QVERIFY(!words.contains("pulseaudio") && words.filter("pipewire").isEmpty());
    }

    static void anOldSystemGetsOneLineWithTheVersionsNeeded() {
        const Outcome outcome = runWithQt("6.2.4+dfsg-2ubuntu1");
        QCOMPARE(outcome.finished.status, 1);
        QCOMPARE(outcome.finished.err.count('\n'), 1);
        QVERIFY(outcome.finished.err.contains("Qt 6.4 and CMake 3.25"));
        QVERIFY(outcome.aptCalls.filter("install").isEmpty());
    }
};

const bool kRunScriptAdded = addSuite<RunScriptTest>("run_script");

} // namespace petka::test

#include "run_script_test.moc"

#include "common/core/maths/random.h"
#include "common/storage/settings.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/write_limit.h"

#include <QDateTime>
#include <QProcess>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QThread>

namespace petka::test {

class ProfileTest : public QObject {
    Q_OBJECT

    static inline const NumberSetting kWidth{"game/width", 2, 1, 10};

    /// Mostly the characters that mean something to an INI file or to a decoder.
    static QString anyText(Random& random) {
        static const QStringList awkward{
            "\"",        "\\", ";",      "#",      ",",      "=",      "[",          "]",      "@",
            "@Variant(", ")",  " ",      "\t",     "\n",     "\r",     "%",          "\\x41",  "1",
            "f",         "Ѓ",  "\uFFFD", "\uFEFF", "\u00A0", "\u2028", "\U0001F41D", QChar(0), QChar(0xD83D)};
        QString text;
        for (int length = random.below(30); length > 0; --length)
            text += random.chance(80) ? random.pick(awkward) : QString(QChar(random.below(0x10000)));
        return text;
    }

private slots:
    static void aValueThatDoesNotFitReadsAsTheDefault() {
        for (const char* wrong : {"abc", "11", "0", "99999999999", ""})
            QCOMPARE(kWidth.read({{kWidth.key, wrong}}), 2);
        QCOMPARE(kWidth.read({{kWidth.key, QStringList{"1", "5"}}}), 2);
        QCOMPARE((FlagSetting{"flag", true}.read({{"flag", "No"}})), false);
        QCOMPARE((FlagSetting{"flag", true}.read({{"flag", "maybe"}})), true);
    }

    static void anyNameAndAnyValuesReadBackAsWritten() {
        Random random(5);
        for (int round = 0; round < 60; ++round) {
            const QTemporaryDir folder;
            const QString typed = round == 0 ? QString("Jos\uFFFD") : anyText(random);
            ProfileValues written{{"format", "3"}, {settings::kPlayerName.key, asName(typed)}};
            for (int value = 0; value < 20; ++value) {
                const QString text = anyText(random);
                written[QString("any/text%1").arg(value)] = text;
                written[QString("any/list%1").arg(value)] = QStringList{text, anyText(random)};
            }
            Profile(folder.path()).change([written](ProfileValues& values) { values = written; });
            Profile profile(folder.path());
            QVERIFY(!profile.takeDamage());
            QCOMPARE(profile.values(), written);
            const QString name = profile.get(settings::kPlayerName);
            QCOMPARE(name, asName(typed));
            QVERIFY(name == firstCharacters(name, kLongestName) && name.isValidUtf16() &&
                    !name.contains('\n'));
        }
        QCOMPARE(asName(" Jos\uFFFD\r\nЃ "), "Jos\uFFFD  Ѓ");
    }

    static void aChangeReturnsWhileTheDiskIsBusyAndChangesShareASave() {
        const QTemporaryDir folder;
        Profile profile(folder.path());
        QSemaphore disk;
        profile.saves().add([&disk] { return disk.tryAcquire(1, 60'000); },
                            [](bool freed) { QVERIFY(freed); });
        for (int width = 1; width <= 10; ++width)
            profile.set(kWidth, width);
        const bool writtenEarly = QFile::exists(profile.path());
        disk.release();
        QCOMPARE(profile.get(kWidth), 10);
        QVERIFY(!writtenEarly);
        QTRY_COMPARE(Profile(folder.path()).get(kWidth), 10);
    }

    static void aLinkedProfileStaysALink() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("kept elsewhere"), releasedProfile());
        QVERIFY(QFile::link(folder.filePath("kept elsewhere"), folder.filePath("petka.ini")));
        Profile(folder.path()).set(kWidth, 7);
        QVERIFY(contentOf(folder.filePath("kept elsewhere")).contains("width=7"));
    }

    static void aHundredKillsInMidSaveLoseNothing() {
        const QTemporaryDir folder;
        const NumberSetting counter{"count", 0, 0, 1'000'000};
        Random random(1);
        for (int kill = 0; kill < 100; ++kill) {
            QProcess saver;
            saver.start(PETKA_SAVER, {folder.path(), "1000000"});
            QVERIFY2(saver.waitForReadyRead(20'000), "a killed copy has blocked the next one's save");
            QThread::usleep(random.below(8000));
            saver.kill();
            saver.waitForFinished();
            const int confirmed = saver.readAll().trimmed().split('\n').last().toInt();
            Profile profile(folder.path());
            QVERIFY(!profile.takeDamage());
            QVERIFY(confirmed > kill && profile.get(counter) >= confirmed);
        }
    }

    static void twoProcessesSavingAtOnceLoseNothing() {
        const QTemporaryDir folder;
        std::array<QProcess, 2> savers;
        for (QProcess& saver : savers)
            saver.start(PETKA_SAVER, {folder.path(), "40"});
        for (QProcess& saver : savers)
            QVERIFY(saver.waitForFinished(120'000));
        QCOMPARE(Profile(folder.path()).get(NumberSetting{"count", 0, 0, 100}), 80);
    }

    static void twoCopiesKeepEachOthersChanges() {
        const QTemporaryDir folder;
        Profile first(folder.path());
        Profile second(folder.path());
        const NumberSetting counter{"count", 0, 0, 100};
        for (int turn = 0; turn < 40; ++turn)
            (turn % 2 == 0 ? first : second).change([counter](ProfileValues& values) {
                values[counter.key] = counter.read(values) + 1;
            });
        QVERIFY(first.flush() && second.flush());
        QCOMPARE(second.get(counter), 40);
        QCOMPARE(Profile(folder.path()).get(counter), 40);
    }

    static void savesInQuickSuccessionLoseNothing() {
        const QTemporaryDir folder;
        Profile profile(folder.path());
        const NumberSetting counter{"count", 0, 0, 1000};
        Profile other(folder.path());
        for (int save = 0; save < 300; ++save) {
            Profile& copy = save % 2 == 0 ? profile : other;
            copy.change([counter](ProfileValues& values) { values[counter.key] = counter.read(values) + 1; });
            QVERIFY(copy.flush());
        }
        QCOMPARE(Profile(folder.path()).get(counter), 300);
    }

    static void aSaveIsDatedAfterTheLastEvenIfTheClockHasNotMovedOn() {
        const QTemporaryDir folder;
        Profile profile(folder.path());
        profile.set(kWidth, 3);
        QVERIFY(profile.flush());
        const QDateTime ahead = QDateTime::currentDateTimeUtc().addSecs(3600);
        QFile file(folder.filePath("petka.ini"));
        QVERIFY(file.open(QIODevice::ReadOnly) && file.setFileTime(ahead, QFile::FileModificationTime));
        profile.set(kWidth, 4);
        QVERIFY(profile.flush());
        QVERIFY(QFileInfo(file.fileName()).lastModified() > ahead);
    }

    static void aFailedSaveIsReportedOnceAndMadeUpLater() {
        const QTemporaryDir folder;
        Profile profile(folder.path());
        profile.set(kWidth, 3);
        QVERIFY(profile.flush());
        const QSignalSpy failures(&profile.saves(), &SaveQueue::failed);
        const QSignalSpy recoveries(&profile.saves(), &SaveQueue::recovered);
        {
            const WriteLimit full(0);
            profile.set(kWidth, 4);
            profile.flush();
            profile.set(settings::kLanguage, "ru");
            profile.flush();
        }
        QCOMPARE(failures.count(), 1);
        QCOMPARE(profile.get(kWidth), 4);
        QCOMPARE(Profile(folder.path()).get(kWidth), 3);
        auto* retry = profile.saves().findChild<QTimer*>();
        QVERIFY(retry->isActive());
        retry->start(0);
        QTRY_COMPARE(recoveries.count(), 1);
        QCOMPARE(Profile(folder.path()).get(kWidth), 4);
        QVERIFY(!retry->isActive());
    }

    static void aLimitOnFileSizesFailsTheSaveAndNotTheProcess() {
        const QTemporaryDir folder;
        QProcess saver;
        saver.setChildProcessModifier([] { std::signal(SIGXFSZ, SIG_DFL); });
        saver.start("sh", {"-c", R"(ulimit -f 0 && exec "$0" "$1" 1)", PETKA_SAVER, folder.path()});
        QVERIFY(saver.waitForFinished(60'000));
        QCOMPARE(saver.exitStatus(), QProcess::NormalExit);
        QCOMPARE(saver.exitCode(), 1);
    }

    static void aFileThatWouldPassItsLimitIsNotWrittenAndTheCauseIsNamed() {
        const QTemporaryDir folder;
        Profile profile(folder.path());
        profile.change([](ProfileValues& values) { values["padding"] = QString(4 << 20, 'p'); });
        QVERIFY(!profile.flush());
        QCOMPARE(profile.saveFault(), (SaveFault{SaveFault::Kind::TooLarge, profile.path()}));
    }

    static void aWriteIsTriedAgainForAsLongAsThereIsPatience() {
        int tries = 0;
        QVERIFY(retried([&tries] { return ++tries == 3; }, std::chrono::minutes(1)));
        QVERIFY(!retried([&tries] { return ++tries == 5; }, {}));
        QCOMPARE(tries, 4);
    }
};

const bool kProfileAdded = addSuite<ProfileTest>("profile");

} // namespace petka::test

#include "profile_test.moc"

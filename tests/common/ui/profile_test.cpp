#include "common/core/random.h"
#include "common/ui/settings.h"
#include "tests/support/suite.h"

#include <QDateTime>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QThread>

namespace petka::test {

class ProfileTest : public QObject {
    Q_OBJECT

    static QByteArray contentOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static void write(const QString& path, const QByteArray& bytes) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    static inline const NumberSetting kWidth{"game/width", 2, 1, 10};

private slots:
    static void aValueThatDoesNotFitReadsAsTheDefault() {
        for (const char* wrong : {"abc", "11", "0", "99999999999", ""})
            QCOMPARE(kWidth.read({{kWidth.key, wrong}}), 2);
        QCOMPARE(kWidth.read({{kWidth.key, QStringList{"1", "5"}}}), 2);
        QCOMPARE((FlagSetting{"flag", true}.read({{"flag", "No"}})), false);
        QCOMPARE((FlagSetting{"flag", true}.read({{"flag", "maybe"}})), true);
    }

    static void anEditedFileLoadsAndANewerOneKeepsWhatIsUnknown() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("petka.ini");
        write(path,
              "\xEF\xBB\xBF[General]\r\nformat=7\r\nlanguage = mk\r\n; mine\r\n[player]\r\nname=Ана, Ѓ\r\n"
              "[future]\r\nthing=a, b\r\n[end]\r\ncomplete=true");
        Profile profile(folder.path());
        QVERIFY(!profile.takeDamage());
        QCOMPARE(profile.get(settings::kLanguage), "mk");
        QCOMPARE(profile.get(settings::kPlayerName), "Ана, Ѓ");
        profile.set(kWidth, 5);
        for (const char* line : {"format=7\n", "thing=a, b\n", "width=5\n"})
            QVERIFY2(contentOf(path).contains(line), line);
    }

    static void aFileCutAtAnyByteIsKeptAsideAndLosesNothing() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("petka.ini");
        Profile(folder.path()).set(kWidth, 10);
        const QByteArray whole = contentOf(path);
        QVERIFY(whole.startsWith("[General]\nformat=1\n"));
        for (qsizetype length = 0; length < whole.size() - 1; ++length) {
            write(path, whole.left(length));
            Profile profile(folder.path());
            QCOMPARE(profile.get(kWidth), 10);
            const ProfileFile::Damage damage = profile.takeDamage().value_or(ProfileFile::Damage{});
            QVERIFY(damage.restored);
            QCOMPARE(contentOf(damage.keptAs), whole.left(length));
        }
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

    static void garbageIsKeptAsideAndTheLastGoodCopyLoads() {
        const QTemporaryDir folder;
        Profile(folder.path()).set(kWidth, 10);
        const QByteArray whole = contentOf(folder.filePath("petka.ini"));
        for (const QByteArray& garbage :
             {QByteArray(4, '\0'), QByteArray("\xFF\xFE\x80"), QByteArray("\njunk\n")}) {
            write(folder.filePath("petka.ini"),
                  QByteArray(whole).insert(whole.indexOf("width") + 2, garbage));
            Profile profile(folder.path());
            QVERIFY(profile.takeDamage());
            QCOMPARE(profile.get(kWidth), 10);
        }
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
        QCOMPARE(Profile(folder.path()).get(counter), 40);
    }

    static void savesInQuickSuccessionLoseNothing() {
        const QTemporaryDir folder;
        Profile profile(folder.path());
        const NumberSetting counter{"count", 0, 0, 1000};
        for (int save = 0; save < 300; ++save)
            profile.change(
                [counter](ProfileValues& values) { values[counter.key] = counter.read(values) + 1; });
        QCOMPARE(Profile(folder.path()).get(counter), 300);
    }

    static void aSaveIsDatedAfterTheLastEvenIfTheClockHasNotMovedOn() {
        const QTemporaryDir folder;
        Profile profile(folder.path());
        profile.set(kWidth, 3);
        const QDateTime ahead = QDateTime::currentDateTimeUtc().addSecs(3600);
        QFile file(folder.filePath("petka.ini"));
        QVERIFY(file.open(QIODevice::ReadOnly) && file.setFileTime(ahead, QFile::FileModificationTime));
        profile.set(kWidth, 4);
        QVERIFY(QFileInfo(file.fileName()).lastModified() > ahead);
    }

    static void aFailedSaveIsReportedOnceAndMadeUpLater() {
        const QTemporaryDir folder;
        Profile profile(folder.path());
        profile.set(kWidth, 3);
        const QSignalSpy failures(&profile, &Profile::saveFailed);
        // A folder in the scratch file's place refuses the write even to root.
        QDir(folder.path()).mkdir("petka.ini.new");
        profile.set(kWidth, 4);
        profile.set(settings::kLanguage, "ru");
        QCOMPARE(failures.count(), 1);
        QCOMPARE(profile.get(kWidth), 4);
        QCOMPARE(Profile(folder.path()).get(kWidth), 3);
        QDir(folder.path()).rmdir("petka.ini.new");
        profile.set(settings::kFullScreen, true);
        QCOMPARE(Profile(folder.path()).get(kWidth), 4);
    }
};

const bool kProfileAdded = addSuite<ProfileTest>("profile");

} // namespace petka::test

#include "profile_test.moc"

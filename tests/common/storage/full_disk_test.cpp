#include "common/storage/settings.h"
#include "tests/support/file_choice.h"
#include "tests/support/files.h"
#include "tests/support/rig.h"
#include "tests/support/small_disk.h"
#include "tests/support/suite.h"
#include "tests/support/write_limit.h"

#include <QSignalSpy>

namespace petka::test {

/// Saving with too little room: on a real small disk, page by page, and under a limit on writes, byte by
/// byte.
class FullDiskTest : public QObject {
    Q_OBJECT

    static constexpr auto kCannotMount =
        "A tmpfs cannot be mounted here; the tests with a write limit still run";

    static ProfileValues passAllLevels(const QString& folder, qsizetype padding) {
        Profile profile(folder);
        passHiveLevels(players::last(profile), 100, kTopMark);
        profile.change([padding](ProfileValues& values) { values["other/padding"] = QString(padding, 'p'); });
        profile.flush();
        return asSaved(profile.household().values());
    }

    /// The file and its backup each hold the earlier values, with or without the new volume.
    static void expectNothingLost(const QString& folder, const ProfileValues& before) {
        for (const char* name : {"/petka.ini", "/petka.ini.bak"}) {
            const QTemporaryDir alone;
            writeFile(alone.filePath("petka.ini"), contentOf(folder + name));
            Profile profile(alone.path());
            QVERIFY(!profile.takeDamage());
            ProfileValues values = profile.household().values();
            values.remove(settings::kVolume.key);
            QCOMPARE(values, before);
        }
    }

private slots:
    static void aProfileSurvivesEveryAmountOfFreeRoom() {
        QSet<bool> outcomes;
        for (const qsizetype padding : {0, 1900, 9000}) {
            for (int pages = 0; pages <= 10; ++pages) {
                const SmallDisk disk;
                if (!disk.mounted())
                    QSKIP(kCannotMount);
                const ProfileValues before = passAllLevels(disk.folder().path(), padding);
                disk.leaveFree(pages);
                Profile profile(disk.folder().path());
                const QSignalSpy warnings(&profile.saves(), &SaveQueue::failed);
                profile.set(settings::kVolume, 10);
                profile.flush();
                profile.set(settings::kVolume, 20);
                const bool saved = profile.flush();
                outcomes << saved;
                QVERIFY(saved || profile.saveFault().kind == SaveFault::Kind::DiskFull);
                expectNothingLost(disk.folder().path(), before);
                QCOMPARE(warnings.count(), saved ? 0 : 1);
                QCOMPARE(Profile(disk.folder().path()).get(settings::kVolume), saved ? 20 : 80);

                disk.leaveFree(20);
                QVERIFY(profile.flush());
                QCOMPARE(Profile(disk.folder().path()).get(settings::kVolume), 20);
                QCOMPARE(QDir(disk.folder().path()).entryList(QDir::Files),
                         (QStringList{"filler", "petka.ini", "petka.ini.bak", "petka.lock"}));
            }
        }
        QCOMPARE(outcomes.size(), 2);
    }

    static void aProfileSurvivesAWriteThatFailsAtAnyByte() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("petka.ini"), releasedProfile());
        Profile profile(folder.path());
        profile.set(settings::kVolume, 10);
        QVERIFY(profile.flush());
        const QByteArray whole = contentOf(profile.path());
        profile.set(settings::kVolume, 20);
        for (qsizetype room = 0; room < whole.size(); ++room) {
            const bool saved = (WriteLimit(room), profile.flush());
            QVERIFY(!saved);
            QCOMPARE(contentOf(profile.path()), whole);
            QCOMPARE(contentOf(profile.path() + ".bak"), whole);
        }
        QVERIFY((WriteLimit(whole.size()), profile.flush()));
    }

    static void aDamagedProfileStaysUntilThereIsRoomToSetItAside() {
        const SmallDisk disk;
        if (!disk.mounted())
            QSKIP(kCannotMount);
        passAllLevels(disk.folder().path(), 0);
        const QString path = disk.folder().filePath("petka.ini");
        const QByteArray cut = contentOf(path).chopped(8);
        writeFile(path, cut);
        disk.leaveFree(0);
        Profile profile(disk.folder().path());
        QVERIFY(profile.takeDamage());
        QCOMPARE(findGame("hive")->marks(players::last(profile).values()).passed(), 100);
        profile.set(settings::kVolume, 10);
        QVERIFY(!profile.flush() && !profile.takeDamage());
        QCOMPARE(contentOf(path), cut);
        disk.leaveFree(20);
        QVERIFY(profile.flush());
        QCOMPARE(contentOf(path + ".damaged"), cut);
    }

    static void aLevelThatCannotBeSavedLeavesTheOldFile() {
        const SmallDisk disk;
        if (!disk.mounted())
            QSKIP(kCannotMount);
        const QString path = disk.folder().filePath("level.txt");
        writeFile(path, "bees: -\no\n");
        disk.leaveFree(0);
        Rig rig;
        rig.start("hive");
        QVERIFY(rig.choose("Save As…"));
        chooseFile(rig, path);
        QTRY_VERIFY(rig.texts().contains("The level was not saved"));
        QCOMPARE(contentOf(path), "bees: -\no\n");
    }

    static void quittingAsksWheneverItWouldLoseSomething() {
        Rig rig;
        rig.savedFolder();
        std::optional<WriteLimit> full(0);
        passHiveLevels(rig.profile, 1);
        rig.household.flush();
        const QStringList warnings = rig.texts().filter("Petka will keep trying");
        const bool closed = rig.window.close() || !rig.press("Cancel") || rig.window.close();
        const QStringList questions = rig.texts().filter("Quit without saving?");
        const bool quit = rig.press("Quit Anyway") && !rig.window.isVisible();
        full.reset();
        QCOMPARE(warnings.size(), 1);
        QCOMPARE(questions.size(), 1);
        QVERIFY(!closed && quit);
    }

    static void aRoundIsSavedByTheClockOnceThereIsRoomAndTheWarningGoes() {
        Rig rig;
        rig.start("tetris", "solo");
        rig.play(1s);
        rig.savedFolder();
        std::optional<WriteLimit> full(0);
        rig.form().pause();
        const bool saved = rig.household.flush();
        full.reset();
        QVERIFY(!saved);
        emit rig.household.saves().retryDue();
        QTRY_COMPARE(rig.texts().filter("Petka can save again").size(), 1);
        QVERIFY(rig.texts().filter("cannot save").isEmpty() && RoundStore::anyWaits("tetris", rig.profile));
    }
};

const bool kFullDiskAdded = addSuite<FullDiskTest>("full_disk");

} // namespace petka::test

#include "full_disk_test.moc"

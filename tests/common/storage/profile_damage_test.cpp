#include "common/core/maths/random.h"
#include "common/storage/players.h"
#include "common/storage/profile.h"
#include "common/storage/records.h"
#include "common/storage/settings.h"
#include "tests/support/files.h"
#include "tests/support/stored.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace petka::test {

/// Profiles that a person has edited, or that a disk has damaged.
class ProfileDamageTest : public QObject {
    Q_OBJECT

    /// The released sample, saved once by this version, so that it has a backup.
    struct Saved {
        Saved() {
            writeFile(path, releasedProfile());
            Profile(folder.path()).change([](ProfileValues& /*values*/) {});
            values = Profile(folder.path()).household().values();
            bytes = contentOf(path);
        }

        QTemporaryDir folder;
        QString path = folder.filePath("petka.ini");
        ProfileValues values;
        QByteArray bytes;
    };

    static int differences(const ProfileValues& a, const ProfileValues& b) {
        return static_cast<int>(
            std::ranges::count_if(a.keys(), [&](const ProfileKey& key) { return a[key] != b.value(key); }));
    }

private slots:
    static void anEditIsReadAsMeant_data() {
        QTest::addColumn<QByteArray>("clean");
        QTest::addColumn<QByteArray>("typed");
        const auto row = [](const char* clean, const char* typed) {
            QTest::newRow(typed) << QByteArray(clean) << QByteArray(typed);
        };
        row("[players]", "# for the 24\" screen\n[players]");
        row("[players]", "  ; a = \"b\n#c=d\n# e\\\n[players] ; mine");
        row("[players]", "[Players]");
        row("[General]", "\xEF\xBB\xBF[general]");
        row("1\\language=mk", "1\\Language = MK");
        row("language=mk", "language=mk\n1\\LANGUAGE=mk");
        row("complete=true", "Complete=True");
        row("\n", "\r\n");
    }

    static void anEditIsReadAsMeant() {
        QFETCH(QByteArray, clean);
        QFETCH(QByteArray, typed);
        const Saved saved;
        writeFile(saved.path, QByteArray(saved.bytes).replace(clean, typed));
        for (int opening = 0; opening < 2; ++opening) {
            Profile profile(saved.folder.path());
            QVERIFY(!profile.takeDamage());
            QCOMPARE(players::last(profile).get(settings::kLanguage), "mk");
            QCOMPARE(profile.household().values().size(), saved.values.size());
            QCOMPARE(valuesIn(profile.household().values(), "players/1/hive"),
                     valuesIn(saved.values, "players/1/hive"));
            profile.change([](ProfileValues& /*values*/) {});
        }
    }

    static void aDeletedLineStaysDeletedAndWhatIsUnknownIsKept() {
        const Saved saved;
        writeFile(saved.path, QByteArray(saved.bytes)
                                  .replace("muted=true\n", "")
                                  .replace("format=3", "format=7\n[future]\nthing=a, b\n[General]"));
        Profile(saved.folder.path()).set(settings::kVolume, 5);
        const QByteArray after = contentOf(saved.path);
        QVERIFY(after.contains("format=7\n") && after.contains("thing=a, b\n") && !after.contains("muted"));
    }

    static void anAmbiguousLineIsNamedAndCostsNothingElse_data() {
        QTest::addColumn<QByteArray>("line");
        for (const char* line : {"name=\"Ana", "name=Ana\\", "junk", "=5", "[hive", "passed\\\\3=hinted",
                                 R"(1\hive\marks\level-1=3)", "name=\xC0\xED\xE0"})
            QTest::newRow(QByteArray(line).toPercentEncoding("\"\\=[")) << QByteArray(line);
    }

    static void anAmbiguousLineIsNamedAndCostsNothingElse() {
        QFETCH(QByteArray, line);
        for (const bool withBackup : {true, false}) {
            const Saved saved;
            const qsizetype at = saved.bytes.indexOf(R"(1\hive\marks\level-2)");
            const QByteArray typed = QByteArray(saved.bytes).insert(at, line + '\n');
            writeFile(saved.path, typed);
            QVERIFY(withBackup || QFile::remove(saved.path + ".bak"));
            const ProfileDamage damage = Profile(saved.folder.path()).takeDamage().value_or(ProfileDamage{});
            QCOMPARE(damage.fault.line, saved.bytes.left(at).count('\n') + 1);
            QCOMPARE(damage.loaded,
                     withBackup ? ProfileDamage::Loaded::Spare : ProfileDamage::Loaded::UndamagedLines);
            QCOMPARE(contentOf(damage.keptAs), typed);
            Profile repaired(saved.folder.path());
            QVERIFY(!repaired.takeDamage());
            QCOMPARE(repaired.household().values(), saved.values);
        }
    }

    static void aFileCutAtAnyByteIsSetAsideAndLosesNothing() {
        const Saved saved;
        for (qsizetype length = 0; length < saved.bytes.size() - 1; ++length) {
            writeFile(saved.path, saved.bytes.left(length));
            Profile profile(saved.folder.path());
            QCOMPARE(profile.household().values(), saved.values);
            const ProfileDamage damage = profile.takeDamage().value_or(ProfileDamage{});
            QCOMPARE(damage.loaded, ProfileDamage::Loaded::Spare);
            QCOMPARE(contentOf(damage.keptAs), saved.bytes.left(length));
            QFile::remove(damage.keptAs);
        }
    }

    // A change that leaves every line well formed cannot be told from an edit. One in a key or a value costs
    // that line and the next at most; one in a section's name renames the keys of the section.
    static void aFileChangedAtAnyByteLoadsWholeOrIsSetAside() {
        const Saved saved;
        Random random(3);
        int setAside = 0;
        for (qsizetype at = 0; at < saved.bytes.size(); ++at) {
            for (const char byte :
                 {random.pick(std::string_view("\"\\;#=[]\n ,")), static_cast<char>(random.below(256))}) {
                QByteArray changed = saved.bytes;
                changed[at] = byte;
                // A new folder each time: QSettings would not read a file of the same size and time again.
                const QTemporaryDir folder;
                writeFile(folder.filePath("petka.ini"), changed);
                writeFile(folder.filePath("petka.ini.bak"), saved.bytes);
                Profile profile(folder.path());
                const std::optional<ProfileDamage> damage = profile.takeDamage();
                const bool inHeader =
                    saved.bytes.at(saved.bytes.lastIndexOf('\n', std::max<qsizetype>(at - 1, 0)) + 1) ==
                        '[' ||
                    at < saved.bytes.indexOf('\n') || saved.bytes.mid(at, 2) == "\n[";
                QVERIFY2((inHeader && !damage) ||
                             differences(saved.values, profile.household().values()) <= (damage ? 0 : 2),
                         changed);
                QVERIFY(!damage || contentOf(damage->keptAs) == changed);
                setAside += damage ? 1 : 0;
            }
        }
        QVERIFY(setAside > 100 && setAside < 2 * saved.bytes.size() - 100);
    }

    static void aFilePastTheLimitIsSetAside() {
        for (const bool withSpare : {true, false}) {
            const Saved saved;
            writeFile(saved.path, saved.bytes + QByteArray(largestBytesOf(saved.path), '\n'));
            QVERIFY(withSpare || QFile::remove(saved.path + ".bak"));
            Profile profile(saved.folder.path());
            const ProfileDamage damage = profile.takeDamage().value_or(ProfileDamage{});
            QCOMPARE(damage.fault.kind, ProfileFault::Kind::TooLarge);
            QCOMPARE(damage.loaded,
                     withSpare ? ProfileDamage::Loaded::Spare : ProfileDamage::Loaded::Nothing);
            QCOMPARE(profile.household().values() == saved.values, withSpare);
        }
    }

    static void aKeyRenamedToOneOfTheSameLengthIsAnEdit() {
        const Saved saved;
        writeFile(
            saved.path,
            QByteArray(saved.bytes).replace("level-2=", "level-7=").replace("[end]", "[end]\noutline=1-2"));
        Profile profile(saved.folder.path());
        QVERIFY(!profile.takeDamage());
        QCOMPARE(hiveMark(players::last(profile), 7), kPassMark);
    }

    static void aFormatIsToldByWhatTheFileHolds() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("petka.ini"),
                  contentOf(PETKA_SOURCE "/tests/data/format-2/petka.ini").replace("format=2\n", ""));
        Profile profile(folder.path());
        const RecordTable table("eat", "easy", Ranking::Points);
        QCOMPARE(table.read(profile).size(), 2U);
        QCOMPARE(table.read(players::all(profile).front()).size(), 1U);
    }
};

const bool kProfileDamageAdded = addSuite<ProfileDamageTest>("profile_damage");

} // namespace petka::test

#include "profile_damage_test.moc"

#include "common/storage/saved_round.h"
#include "tests/common/storage/home_computer.h"
#include "tests/support/exports.h"
#include "tests/support/rig.h"
#include "tests/support/write_limit.h"

namespace petka::test {

/// An export or an import that fails says why, and changes nothing.
class MovingFaultsTest : public QObject {
    Q_OBJECT

    using Fault = moving::MoveError::Fault;

    static std::optional<Fault> faultOf(const std::function<void()>& move) {
        try {
            move();
            return {};
        } catch (const moving::MoveError& error) {
            return error.fault();
        }
    }

    /// Returns a small export with these additions to its JSON, in which `'` stands for a double quote.
    static QByteArray crafted(const QByteArray& values, const QByteArray& files = {},
                              const QByteArray& rounds = {}) {
        QByteArray body = "{'values':[['players/1/name','Eva']" + values + "],'files':{" + files +
                          "},'rounds':{" + rounds + "},'endedRounds':[]}";
        return signedExport(body.replace('\'', '"'));
    }

private slots:
    static void aNinthPlayerHasToBeLeftOut() {
        HomeComputer here({"A", "B", "C", "D", "E", "F", "G"});
        HomeComputer there({"Ana", "Boris", "G"});
        moving::Bundle bundle = moving::parseExport(there.exported());
        const auto before = here.files();
        QCOMPARE(moving::planImport(here.profile, bundle).surplus, 1);
        QVERIFY(faultOf([&] { moving::importInto(here.profile, bundle); }) == Fault::NoRoom);
        QVERIFY(here.files() == before);
        bundle.leaveOut(there["Ana"].id());
        moving::importInto(here.profile, bundle);
        QVERIFY(here["Boris"].exists() && !here["Ana"].exists());
    }

    static void everyCutAndChangedByteIsNoticed() {
        HomeComputer there({"Ana"});
        HomeComputer::addRecord(there["Ana"], 10);
        const QByteArray text = there.exported().trimmed();
        for (qsizetype index = 0; index < text.size(); ++index) {
            QByteArray changed = text;
            changed[index] = static_cast<char>(changed[index] ^ 1);
            QVERIFY(faultOf([&] { moving::parseExport(changed); }));
            QVERIFY(faultOf([&] { moving::parseExport(text.left(index)); }));
        }
        QVERIFY(!there.import("\xEF\xBB\xBF" + QByteArray(text).replace("\n", "\r\n") + "\r\n\r\n"));
    }

    static void aBadFileIsRefusedByItsFault() {
        const QByteArray good = crafted({});
        QVERIFY(!faultOf([&] { moving::parseExport(good); }));
        std::vector<std::pair<QByteArray, Fault>> cases{
            {"format: 1\ngame: eat\n", Fault::NotProgress},
            {QByteArray(good).replace(":1,", ":3,"), Fault::TooNew},
            {good + QByteArray(moving::kLargestExportBytes, 'x'), Fault::TooLarge},
            {signedExport(QByteArray(100'000, '[')), Fault::Damaged},
            {crafted(",['a//b','1']"), Fault::Damaged},
            {crafted(",['a',1]"), Fault::Damaged},
            {crafted({}, {}, "'1':['{\\'format\\':99}']"), Fault::TooNew},
            {crafted({}, {}, "'../..':[]"), Fault::Damaged}};
        for (const char* name :
             {"../x", "/x", "players/1/../../../x", "..\\\\x", "C:x", "nul", "Com1/x", "x\\n", ""})
            cases.emplace_back(crafted({}, '"' + QByteArray(name) + "':[['a','1']]"), Fault::Damaged);
        const QByteArray round = savedRoundText({"id", "../x", {}, QDateTime::currentDateTime()}).trimmed();
        cases.emplace_back(crafted({}, {}, "'1':['" + QByteArray(round).replace('"', "\\'") + "']"),
                           Fault::Damaged);
        for (const auto& each : cases)
            QVERIFY2(faultOf([&] { moving::parseExport(each.first); }) == each.second, each.first.left(300));
    }

    static void anImportThatCannotBeSavedChangesNothing() {
        HomeComputer here({"Ana"});
        const auto before = here.files();
        const QByteArray huge = crafted(",['players/1/x','" + QByteArray(5'000'000, 'x') + "']");
        QVERIFY(faultOf([&] { here.import(huge); }) == Fault::NotSaved);
        QVERIFY(here.profile.flush() && !here["Eva"].exists() && here.files() == before);
    }

    static void aFailedExportLeavesItsTarget() {
        HomeComputer there({"Ana"});
        const QByteArray earlier = there.exported();
        passHiveLevels(there["Ana"], 50);
        const auto before = there.files();
        std::optional<Fault> fault;
        {
            const WriteLimit limit(500);
            fault = faultOf([&] { there.exported(); });
        }
        QVERIFY(fault == Fault::NotSaved && contentOf(there.folder.filePath("export")) == earlier);
        QVERIFY(faultOf([&] { moving::exportTo(there.profile.path(), there.profile); }) ==
                Fault::ProfileFile);
        QVERIFY(there.files() == before);
    }
};

const bool kMovingFaultsAdded = addSuite<MovingFaultsTest>("moving_faults");

} // namespace petka::test

#include "moving_faults_test.moc"

#include "common/storage/player_aids.h"
#include "tests/games/hive/view/hive_play.h"
#include "tests/support/inspection.h"
#include "tests/support/stored.h"

#include <QAccessible>
#include <QRegularExpression>

namespace petka::test {

/// Plays The Hive as a blind person does: by the keys, and by what Qt's accessibility tells.
class HiveSpeechTest : public QObject, HivePlay {
    Q_OBJECT

    static inline const QStringList kDirectionWords{"right", "down-right", "down-left",
                                                    "left",  "up-left",    "up-right"};

    static QString focusedName() {
        QApplication::sendPostedEvents();
        return QAccessible::queryAccessibleInterface(QApplication::focusWidget())->text(QAccessible::Name);
    }

    /// Returns what a screen reader says after the key: the focused widget's name, if that has changed. The
    /// name is polled, since Qt sends its events only while a client is connected.
    static QString after(Rig& rig, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        const QString before = focusedName();
        rig.key(key, modifiers);
        return focusedName() == before ? QString() : focusedName().trimmed();
    }

    /// Spoken columns count half cells. `shift` makes up for a comb whose rows start on the other half.
    static hive::Cell cellAt(int row, int column, int shift) {
        return hive::Cell::fromX(row - 1, column - 1 + shift);
    }

    static hive::CellType specialCalled(const QString& words) {
        if (words.startsWith("chute"))
            return {hive::CellKind::Chute,
                    static_cast<int>(kDirectionWords.indexOf(words.section(", ", 1, 1).section(' ', 1)))};
        if (words.startsWith("larva"))
            return {hive::CellKind::Larva};
        return {words.startsWith("flower") ? hive::CellKind::Flower : hive::CellKind::Capped};
    }

    /// Rebuilds an untouched level from its spoken survey, and returns it with its `shift`.
    static std::pair<hive::Level, int> levelIn(const QString& survey) {
        static const QRegularExpression bees(R"(bee \d \((.+?)\))");
        static const QRegularExpression rows(R"(Row (\d+), empty columns: (.+?)\.)");
        static const QRegularExpression specials(R"(Row (\d+), column (\d+): (.+?)\.)");
        const QRegularExpressionMatch first = rows.match(survey);
        const int shift = (first.captured(1).toInt() + first.captured(2).section(',', 0, 0).toInt()) % 2;
        hive::Level level;
        for (const QRegularExpressionMatch& bee : bees.globalMatch(survey)) {
            level.bees.push_back({0});
            for (int axis = 0; axis < 3; ++axis)
                if (bee.captured(1).startsWith("all") ||
                    bee.captured(1).split(", ").contains(kDirectionWords[axis]))
                    level.bees.back().axes |= 1 << axis;
        }
        for (const QRegularExpressionMatch& row : rows.globalMatch(survey))
            for (const QString& column : row.captured(2).split(", "))
                level.comb.set(cellAt(row.captured(1).toInt(), column.toInt(), shift),
                               {hive::CellKind::Plain});
        for (const QRegularExpressionMatch& cell : specials.globalMatch(survey))
            level.comb.set(cellAt(cell.captured(1).toInt(), cell.captured(2).toInt(), shift),
                           specialCalled(cell.captured(3)));
        return {level, shift};
    }

    static Qt::Key arrowToward(hive::Cell from, hive::Cell to) {
        if (from.row != to.row)
            return from.row < to.row ? Qt::Key_Down : Qt::Key_Up;
        return from.column < to.column ? Qt::Key_Right : Qt::Key_Left;
    }

    /// Presses arrows until the cell is spoken, and returns the words about it.
    static QString walkTo(Rig& rig, hive::Cell goal, QString words, int shift) {
        static const QRegularExpression position(R"(Row (\d+), column (\d+):)");
        for (int press = 0; press < 2 * hive::kSide; ++press) {
            const QRegularExpressionMatch spoken = position.match(words);
            const hive::Cell here = cellAt(spoken.captured(1).toInt(), spoken.captured(2).toInt(), shift);
            if (here == goal)
                return words;
            words = after(rig, arrowToward(here, goal));
        }
        return {};
    }

    static int numberAfter(const QString& lead, const QString& words) {
        return QRegularExpression(lead + R"( (\d+))").match(words).captured(1).toInt();
    }

private slots:
    static void aLevelIsSolvedFromTheSpokenWordsAlone_data() {
        QTest::addColumn<int>("number");
        for (const int number : {1, 60, 110, 130, 150, 170, 200})
            QTest::addRow("%d", number) << number;
    }
    static void aLevelIsSolvedFromTheSpokenWordsAlone() {
        QFETCH(int, number);
        Rig rig;
        rig.start("hive", QString::number(number));
        const QAccessibleInterface* board =
            QAccessible::queryAccessibleInterface(QApplication::focusWidget());
        QCOMPARE(board->role(), QAccessible::Canvas);
        QVERIFY(board->text(QAccessible::Name).startsWith(QString("Level %1.").arg(number)));
        QVERIFY(board->text(QAccessible::Description).contains("T reads the whole board"));

        QString words = after(rig, Qt::Key_T);
        const auto [level, shift] = levelIn(words);
        for (const hive::Drop drop : hive::solve(level).first) {
            const int left = numberAfter("left to fill:", words);
            words = after(rig, static_cast<Qt::Key>(Qt::Key_1 + drop.bee));
            QVERIFY2(words.startsWith(QString("In hand: bee %1 (").arg(drop.bee + 1)), qPrintable(words));
            const int promised = numberAfter("A drop here fills", walkTo(rig, drop.cell, words, shift));
            words = after(rig, Qt::Key_Space);
            QVERIFY2(words.startsWith(QString("Bee %1 landed: row").arg(drop.bee + 1)), qPrintable(words));
            QCOMPARE(numberAfter("left to fill:", words), left - promised);
        }
        QVERIFY2(words.endsWith("The comb is full."), qPrintable(words));
        QCOMPARE(hiveMark(rig.profile, number), kTopMark);
    }

    static void whatHappensIsTold() {
        Rig rig;
        setAids(rig.profile, {.noHurry = true});
        rig.open("hive");
        paste(rig, "bees: - /\nooo\n.o");
        QVERIFY(shows(rig, "Shared level"));
        QCOMPARE(after(rig, Qt::Key_M), "Row 1, column 1: empty, marked with a cross.");
        for (int press = 0; press < 3; ++press)
            QVERIFY(after(rig, Qt::Key_Left).startsWith("The edge of the comb."));
        after(rig, Qt::Key_Right);
        QCOMPARE(after(rig, Qt::Key_1), "In hand: bee 1 (left, right). Row 1, column 3: empty. "
                                        "A drop here fills 3 cells: this one, 1 right, 1 left.");
        QVERIFY(after(rig, Qt::Key_Escape).startsWith("Bee 1 went back to the tray."));
        after(rig, Qt::Key_1);
        QCOMPARE(after(rig, Qt::Key_Space),
                 "Bee 1 landed: row 1, column 3. Cells left to fill: 1. Bees left: 1. "
                 "Row 1, column 3: bee 1 (left, right).");
        after(rig, Qt::Key_Right);
        after(rig, Qt::Key_2);
        QVERIFY(
            after(rig, Qt::Key_Space).startsWith("The bee did not land. A bee lands only on an empty cell."));
        QVERIFY(after(rig, Qt::Key_Z, Qt::ControlModifier)
                    .startsWith("Move undone. Bee 1 went back to the tray."));
        QVERIFY(after(rig, Qt::Key_Y, Qt::ControlModifier).startsWith("Move redone. Bee 1 landed"));
        QVERIFY(after(rig, Qt::Key_R).startsWith("Level restarted. Bee 1 went back"));
        const QString hint = after(rig, Qt::Key_H);
        QVERIFY2(hint.startsWith("Hint: ") && hint.contains("The ringed cell: row") &&
                     hint.contains("landed"),
                 qPrintable(hint));
    }

    static void everyWordIsTranslated() {
        for (const QString& language : translations()) {
            Rig rig(language);
            setAids(rig.profile, {.noHurry = true});
            rig.start("hive", "200");
            QString words = QApplication::focusWidget()->accessibleDescription();
            Random random(7);
            for (int press = 0; press < 150; ++press)
                words += after(rig, random.pick(std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up,
                                                           Qt::Key_Down, Qt::Key_Space, Qt::Key_E, Qt::Key_Q,
                                                           Qt::Key_M, Qt::Key_T, Qt::Key_H, Qt::Key_R}));
            QVERIFY(words.size() > 5000);
            QVERIFY2(!looksEnglish(words), qPrintable(words));
        }
    }
};

const bool kHiveSpeechAdded = addSuite<HiveSpeechTest>("hive_speech");

} // namespace petka::test

#include "hive_speech_test.moc"

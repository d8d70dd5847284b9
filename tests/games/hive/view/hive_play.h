#pragma once

#include "games/hive/view/hive_form.h"
#include "tests/support/rig.h"

#include <QClipboard>

namespace petka::test {

/// Plays The Hive as a person does. A suite inherits from it.
struct HivePlay {
    static constexpr int kPatienceMs = 60'000;

    static hive::HiveForm& hive(const Rig& rig) { return static_cast<hive::HiveForm&>(rig.form()); }
    static const hive::Puzzle& puzzle(const Rig& rig) { return hive(rig).level().puzzle(); }
    static bool shows(const Rig& rig, const QString& words) {
        return QTest::qWaitFor([&] { return rig.texts().join('\n').contains(words); }, kPatienceMs);
    }

    /// Presses the title's Continue tile, and chooses this puzzle if several wait.
    static bool continueWith(const Rig& rig, const QString& title) {
        if (auto* several = rig.form().findChild<QAbstractButton*>("choice-continue");
            several != nullptr && several->isVisible())
            several->click();
        for (QAbstractButton* tile : rig.form().findChildren<QAbstractButton*>()) {
            if (tile->isVisible() && tile->objectName().startsWith("choice-continue-") &&
                (tile->text() + tile->accessibleDescription()).contains(title)) {
                tile->click();
                return QTest::qWaitFor([&] { return rig.form().inPlay(); }, kPatienceMs);
            }
        }
        return false;
    }

    static void drop(const Rig& rig, hive::Drop drop) {
        rig.click(hive::BoardPainter::trayPosition(drop.bee));
        rig.click(hive(rig).level().board().geometry().centreOf(drop.cell));
    }

    static void solve(const Rig& rig) {
        for (const hive::Drop each : std::vector(puzzle(rig).solutions.first))
            if (hive(rig).level().attempt().board().inTray(each.bee))
                drop(rig, each);
    }

    static void paste(Rig& rig, const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        rig.key(Qt::Key_V, Qt::ControlModifier);
    }
};

} // namespace petka::test

#include "games/hive/view/hive_form.h"
#include "games/hive/view/sharing.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include <functional>

namespace petka::hive {

void HiveForm::buildRoundMenu() {
    QMenu* menu = menus().first();
    const auto inSight = [this](void (Attempt::*onBoard)(), void (EditorScreen::*inEditor)()) {
        return [=, this] {
            if (inPlay() && cards().empty())
                level_->change(onBoard);
            else if (editing() && cards().empty() && inEditor != nullptr)
                std::invoke(inEditor, editor_); // g++ 12 miscompiles ->* here under UBSan
        };
    };
    menu->addSeparator();
    addCommand(
        menu, [] { return tr("Undo"); }, inSight(&Attempt::undo, &EditorScreen::undo), Qt::CTRL | Qt::Key_Z);
    addCommand(
        menu, [] { return tr("Redo"); }, inSight(&Attempt::redo, &EditorScreen::redo))
        ->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    addCommand(menu, [] { return tr("Restart"); }, inSight(&Attempt::restart, nullptr));
    menu->addSeparator();
    addCommand(menu, [] { return tr("Reset Progress…"); }, [this] { askToReset(); });
}

void HiveForm::buildLevelMenu() {
    QMenu* menu = addMenu([] { return tr("&Level"); });
    const auto addForLevel = [&](Text text, std::function<void(const Level&)> use, QKeyCombination keys) {
        QAction* action = addCommand(
            menu, std::move(text),
            [this, use = std::move(use)] {
                if (const std::optional<Level> level = shownLevel())
                    use(*level);
            },
            keys);
        // Greyed only while the menu is open, so that its shortcut is never stale.
        connect(menu, &QMenu::aboutToShow, action,
                [this, action] { action->setEnabled(shownLevel().has_value()); });
        connect(menu, &QMenu::aboutToHide, action, [action] { action->setEnabled(true); });
    };
    addForLevel([] { return tr("&Copy as Text"); }, [this](const Level&) { copy(); }, Qt::CTRL | Qt::Key_C);
    addCommand(
        menu, [] { return tr("&Paste"); },
        [this] {
            const QMimeData nothing;
            const QMimeData* pasted = QGuiApplication::clipboard()->mimeData();
            receive(pasted ? *pasted : nothing);
        },
        Qt::CTRL | Qt::Key_V);
    menu->addSeparator();
    addCommand(menu, [] { return tr("&Open…"); }, [this] { askToOpen(*this); }, Qt::CTRL | Qt::Key_O);
    addForLevel([] { return tr("&Save As…"); },
                [this](const Level& level) {
                    askToSave(*this, level, [this] {
                        cards().close("pause");
                        announce(tr("Saved"));
                    });
                },
                Qt::CTRL | Qt::Key_S);
    menu->addSeparator();
    addForLevel([] { return tr("Open in the &Editor"); }, [this](const Level& level) { edit(level); },
                Qt::CTRL | Qt::Key_E);
}

std::optional<Level> HiveForm::shownLevel() const {
    if (inPlay())
        return level_->puzzle().level;
    const Level& draft = editor_->draft();
    return editing() && !draft.comb.empty() && !draft.bees.empty() ? std::optional(draft) : std::nullopt;
}

void HiveForm::announce(const QString& words) {
    (editing() ? static_cast<Screen*>(editor_) : level_)->announce(words);
}

void HiveForm::copy() {
    if (const std::optional<Level> level = shownLevel()) {
        copyLevel(*level);
        announce(tr("Copied"));
    }
}

} // namespace petka::hive

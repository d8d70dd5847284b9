#include "games/hive/view/board/words.h"
#include "games/hive/view/hive_form.h"
#include "games/hive/view/puzzles/sharing.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include <functional>

namespace petka::hive {

void HiveForm::buildRoundMenu() {
    QMenu* menu = menus().first();
    const auto onBoard = [this] { return inPlay() && cards().empty() && level_->board().takesInput(); };
    const auto inEditor = [this] { return editing() && cards().empty(); };
    const auto addEdit = [&](Text text, void (LevelScreen::*ofBoard)(), void (EditorScreen::*ofEditor)()) {
        const auto possible = [=] { return onBoard() || (inEditor() && ofEditor != nullptr); };
        QAction* action = addCommand(menu, std::move(text), [=, this] {
            if (onBoard())
                std::invoke(ofBoard, level_);
            else if (possible())
                std::invoke(ofEditor, editor_); // g++ 12 miscompiles ->* here under UBSan
        });
        offerWhile(menu, action, possible);
        return action;
    };
    menu->addSeparator();
    addEdit(PHRASE("Hive", "&Undo"), &LevelScreen::undo, &EditorScreen::undo)
        ->setShortcut(Qt::CTRL | Qt::Key_Z);
    addEdit(PHRASE("Hive", "Re&do"), &LevelScreen::redo, &EditorScreen::redo)
        ->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    addEdit(PHRASE("Hive", "Re&start"), &LevelScreen::restart, nullptr);
    addEdit(PHRASE("Hive", "&Erase Pencil Marks"), &LevelScreen::eraseMarks, nullptr);
    menu->addSeparator();
    addCommand(menu, PHRASE("Hive", "Reset Pro&gress…"), [this] { askToReset(); });
}

void HiveForm::buildLevelMenu() {
    QMenu* menu = addMenu(PHRASE("Hive", "&Level"));
    const auto addForLevel = [&](Text text, std::function<void(const Level&)> use, QKeyCombination keys) {
        QAction* action = addCommand(
            menu, std::move(text),
            [this, use = std::move(use)] {
                if (const std::optional<Level> level = shownLevel())
                    use(*level);
            },
            keys);
        offerWhile(menu, action, [this] { return shownLevel().has_value(); });
    };
    addForLevel(PHRASE("Hive", "&Copy as Text"), [this](const Level&) { copy(); }, Qt::CTRL | Qt::Key_C);
    addCommand(
        menu, PHRASE("Hive", "&Paste"),
        [this] {
            const QMimeData nothing;
            const QMimeData* pasted = QGuiApplication::clipboard()->mimeData();
            emit openRequested(pasted ? *pasted : nothing);
        },
        Qt::CTRL | Qt::Key_V);
    menu->addSeparator();
    addCommand(menu, PHRASE("Hive", "&Open…"), [this] { askToOpen(*this); }, Qt::CTRL | Qt::Key_O);
    addForLevel(
        PHRASE("Hive", "&Save As…"),
        [this](const Level& level) {
            askToSave(*this, level, [this] {
                cards().close("pause");
                announce(Words::tr("Saved"));
            });
        },
        Qt::CTRL | Qt::Key_S);
    menu->addSeparator();
    addForLevel(
        PHRASE("Hive", "Open in the &Editor"), [this](const Level& level) { edit(level); },
        Qt::CTRL | Qt::Key_E);
}

std::optional<Level> HiveForm::shownLevel() const {
    if (inPlay())
        return level_->puzzle().level;
    return editing() && editor_->draft().whole() ? std::optional(editor_->draft()) : std::nullopt;
}

void HiveForm::announce(const QString& words) {
    (editing() ? static_cast<Screen*>(editor_) : level_)->announce(words);
}

void HiveForm::copy() {
    if (const std::optional<Level> level = shownLevel()) {
        copyLevel(*level);
        announce(Words::tr("Copied"));
    }
}

} // namespace petka::hive

#pragma once

#include "app/shell/workshop/workshop_page.h"
#include "common/storage/family_shelf.h"
#include "common/text/stage_files.h"
#include "tests/app/shell/rivals/family_rig.h"

#include <QClipboard>

namespace petka::test {

/// The whole app with Ana and Bojan, and the steps of making a stage.
class WorkshopRig : public FamilyRig {
public:
    using FamilyRig::FamilyRig;

    workshop::EditorScreen& editor() const { return *window.workshopPage()->editor(); }
    workshop::Workbench& bench() const { return editor().bench(); }
    std::string text() const { return bench().document().text(); }

    /// Opens the game's editor on a new stage.
    void make(const QString& game) {
        window.openWorkshop();
        QVERIFY(pressNamed("new-" + game));
    }

    /// Drags the mouse over the map, from the middle of one cell to the middle of another.
    void drag(workshop::Cell from, workshop::Cell to, Qt::MouseButton button = Qt::LeftButton) {
        QApplication::sendPostedEvents();
        const auto pointOf = [this](workshop::Cell cell) {
            return editor().map().viewport()->mapTo(&window,
                                                    editor().map().squareOf(cell).center().toPoint());
        };
        QTest::mousePress(window.windowHandle(), button, {}, pointOf(from));
        QTest::mouseMove(window.windowHandle(), pointOf(to));
        QTest::mouseRelease(window.windowHandle(), button, {}, pointOf(to));
    }

    /// Tries the stage in the editor until it is passed, after a wait that makes the run easy to beat.
    void passInEditor() {
        QVERIFY(pressNamed("play"));
        play(3s, 10);
        playFor(600s);
    }

    /// Makes, passes and shelves the game's first stage, and returns its id.
    QString shelveNew(const QString& game) {
        make(game);
        passInEditor();
        return pressNamed("shelve") ? family_shelf::all(household, {game}).at(0).id : QString();
    }

    void paste(const std::string& pasted) {
        QApplication::clipboard()->setText(QString::fromStdString(pasted));
        window.openWorkshop();
        QVERIFY(pressNamed("paste"));
    }

    /// Returns the name of the workshop's top card, or an empty text if no card is open.
    QString topCard() const {
        const CardStack& cards = window.workshopPage()->cards();
        return cards.empty() ? QString() : cards.top()->name();
    }
};

/// Returns the game's sample from which a new stage starts.
inline const Stage& starterOf(const QString& game) {
    return *std::ranges::find(sampleStages(), game.toStdString(), &Stage::game);
}

/// Returns the text of that sample, as made by somebody outside the family.
inline std::string outsidersStage(const QString& game, const QString& name = "From afar") {
    workshop::Document document = workshop::copyOf(starterOf(game), name);
    document.header.set("author", "Vera");
    return document.text();
}

} // namespace petka::test

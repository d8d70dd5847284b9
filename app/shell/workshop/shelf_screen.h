#pragma once

#include "app/shell/book/ink.h"
#include "app/shell/workshop/shelf_item.h"
#include "common/widgets/card_stack.h"
#include "common/widgets/front_screen.h"
#include "common/widgets/setting_fields.h"

namespace petka::workshop {

/// The workshop's first screen: a button that makes a stage for each game, and the family's shelf.
class ShelfScreen : public FrontScreen {
    Q_OBJECT

public:
    /// `cards` lies over the screen, and has to outlive it.
    ShelfScreen(std::span<const GameInfo> games, Services services, CardStack& cards);

    void refresh() override;
    /// Turns to the stage with this id, and opens its card if `withCard`.
    void showStage(const QString& id, bool withCard);
    /// Opens the card of a stage or a pack that has come from outside. The stages have to be playable.
    void receive(const std::vector<Stage>& stages);

signals:
    void newStageRequested(const petka::GameInfo& game);
    void editRequested(const petka::workshop::ShelfItem& item);
    void playRequested(const std::vector<petka::Stage>& stages);
    void openRequested(const QMimeData& content);

protected:
    void arrange() override;
    void paint(QPainter& /*painter*/) override {}
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeMakersRow();
    QLayout* makeHeadingRow();
    QLayout* makeFooter();
    void choose(int index);
    /// Begins or ends the choosing of stages for a pack.
    void setPacking(bool packing);
    void followPack();
    /// Calls `use` with the stages, or shows the fault of the first that cannot be read.
    void withStages(const std::vector<ShelfItem>& items,
                    const std::function<void(const std::vector<Stage>&)>& use);

    // A stage's card: shelf_screen_card.cpp.
    void openCard(const ShelfItem& item);
    void addRecords(QBoxLayout& column, const ShelfItem& item) const;
    /// Adds the button that shelves those of the stages that somebody outside the family has made, if there
    /// are any.
    void addKeepButton(Card& card, std::vector<Stage> stages);
    void rename(const Stage& stage);
    void askToDelete(const ShelfItem& item);
    void undelete();

    std::span<const GameInfo> games_;
    Services services_;
    CardStack& cards_;
    QWidget* sheet_ = new QWidget(this);
    Gallery* gallery_ = new Gallery;
    DropDown* filter_ = new DropDown(kWorkshopTheme);
    Writing* heading_ = nullptr;
    std::vector<ShelfItem> items_; ///< Those that pass the filter.
    bool packing_ = false;
    std::vector<ShelfItem> pack_; ///< The chosen stages, in the order of choosing.
    std::vector<Pill*> usualButtons_;
    std::vector<Pill*> packButtons_;
    Pill* packToggle_ = nullptr;
    Pill* undelete_ = nullptr;
    std::vector<ShelfItem> deleted_;
};

} // namespace petka::workshop

#pragma once

#include "common/game/real_time_form.h"
#include "common/replay/playback.h"
#include "games/tetris/view/link/link.h"
#include "games/tetris/view/play/mouse_steering.h"
#include "games/tetris/view/play/wells_view.h"

namespace petka::tetris {

class TetrisForm : public FormOf<Game, WellsView> {
    Q_DECLARE_TR_FUNCTIONS(Tetris)

public:
    TetrisForm(const GameInfo& info, const Services& services);

    void openStartCard() override;
    void leavePlay() override;
    Link& link() { return link_; }

protected:
    std::vector<TitleChoice> titleChoices() override;
    std::unique_ptr<WellsView> viewOf(const Game& game) override;
    void answer(const Event& event) override;

private:
    void buildMenus();
    void completeInput(Input& input);
    bool isForTwoHere() const { return mode().forTwo && launch().host != &link_; }
    /// Shows the button that takes a piece back, while the player has such an aid.
    void updateTakeBack();
    void followSettings();
    std::array<QString, 2> names() const;
    void announceSwap();
    /// In a sprint against a replay, plays the rival's sprint up to the time of the player's.
    void followRival();

    Look look_;
    KeyRepeatRate keyRepeat_;
    MouseSteering mouse_;
    Pill* takeBack_ = addPlayButton(new Pill(info().theme, {}, Symbol::Undo));
    bool takeBackClicked_ = false;
    std::optional<Playback> rivalsSprint_;
    Link link_{*this};
};

std::unique_ptr<Demonstration> demonstrate(const Showing& showing, Playfield& playfield);

} // namespace petka::tetris

#pragma once

#include "common/game/real_time_form.h"
#include "games/eat/view/views.h"

namespace petka::eat {

class EatForm : public FormOf<Game> {
    Q_DECLARE_TR_FUNCTIONS(Eat)

public:
    EatForm(const GameInfo& info, const Services& services);

    void openStartCard() override;

protected:
    RoundOptions optionsFor(const Launch& launch) const override;
    std::unique_ptr<ViewOf<Event>> viewOf(const Game& game) override;
    void answer(const Event& event) override;
    void escape() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* buildButtonBar();
    Vec fieldShape() const;
    void askToEnd();
    void endRound();

    QPushButton* endButton_ = nullptr;
    bool onBlackField_ = true;
    // The two bars are hidden in a World, whose view paints the score and the clock itself.
    QWidget* buttonBar_ = buildButtonBar();
    StatusBar* statusBar_ = new StatusBar(info().theme);
};

} // namespace petka::eat

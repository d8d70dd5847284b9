#pragma once

#include "app/shell/workshop/workbench.h"
#include "common/widgets/card.h"

#include <QScrollArea>

namespace petka::workshop {

/// One page of a stage's settings, as rows of pictures and sliders. Each choice is made at once, as a step of
/// Undo.
class SettingsCard : public Card {
public:
    SettingsCard(Workbench& bench, Page page, const Text& title, std::span<const GameInfo> games,
                 Sound& sound);

    bool isEmpty() const { return settings_.empty(); }

protected:
    void hideEvent(QHideEvent* /*event*/) override { sound_.setSample({}); }

private:
    std::vector<Setting> currentSettings() const;
    void apply(const Edit& edit);
    /// Makes the rows anew, and keeps the focus and the scrolling where they were.
    void fill();
    QLayout* makeOptions(const Setting& setting, const std::vector<Option>& options);
    QLayout* makeDial(const Setting& setting, const Dial& dial);

    Workbench& bench_;
    Page page_;
    std::span<const GameInfo> games_;
    Sound& sound_;
    std::vector<Setting> settings_;
    QString refocused_; ///< While the rows are made anew, the name of the control that is to keep the focus.
    QScrollArea* pane_ = new QScrollArea;
};

} // namespace petka::workshop

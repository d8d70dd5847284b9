#pragma once

#include "app/shell/workshop/workbench.h"
#include "common/widgets/card.h"
#include "common/widgets/dialog.h"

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
    /// The slider that made the latest change, and the document before its first move. Each further move
    /// starts from there, so that a map that is narrowed and widened again loses nothing.
    std::optional<std::pair<std::string, Document>> sliding_;
    ScrollPane* pane_ = new ScrollPane;
};

} // namespace petka::workshop

#pragma once

#include "app/shell/book/ink.h"
#include "app/shell/workshop/buttons.h"
#include "app/shell/workshop/workbench.h"

namespace petka::workshop {

/// Steps through the layers of a stage that has one for each wave, and adds and removes them.
class WaveBar : public QWidget {
public:
    explicit WaveBar(Workbench& bench);

private:
    QString words() const;
    void follow();

    Workbench& bench_;
    Writing* caption_ = makeWriting([this] { return words(); }, 16, kWorkshopTheme.ink);
    Pill* previous_ = makeToolButton("previous-wave", Symbol::Previous, PHRASE("Workshop", "Previous wave"));
    Pill* next_ = makeToolButton("next-wave", Symbol::Next, PHRASE("Workshop", "Next wave"));
    Pill* add_ = new Pill(kWorkshopTheme, PHRASE("Workshop", "Add a Wave"), Symbol::Plus);
    Pill* remove_ = makeToolButton("remove-wave", Symbol::Bin, PHRASE("Workshop", "Remove this wave"));
};

} // namespace petka::workshop

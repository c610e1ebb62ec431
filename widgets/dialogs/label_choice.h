#pragma once

#include "model/losses/loss_settings.h"
#include "model/losses/loss_target.h"
#include "widgets/common/file_prompts.h"

#include <QComboBox>

namespace graft {

class Document;

FilePrompt teacherPrompt(const Document& document);

/// Where a loss takes its label from: a new input, an input of the model, or a teacher.
class LabelChoice : public QComboBox {
    Q_OBJECT

public:
    explicit LabelChoice(Document& document);

    /// Offers the inputs that could be this target's label.
    void setTarget(const LossTarget& target);
    void showSettings(const LossSettings& settings);
    void fill(LossSettings& settings) const;

signals:
    void changed();
    /// By the user.
    void chosen();
    void teacherChosen();

private:
    struct Source {
        std::string value{};
        bool shifts = false;
        QString teacher{};

        bool operator==(const Source&) const = default;
    };

    /// Adds it if it is not listed.
    void select(const Source& source);
    void askForTeacher();

    Document* document_;
    /// One for each entry but the last, which asks for a teacher.
    std::vector<Source> sources_;
    int lastIndex_ = 0;
};

} // namespace graft

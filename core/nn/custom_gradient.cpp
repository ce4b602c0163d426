#include "core/nn/custom_gradient.h"

#include <torch/csrc/autograd/custom_function.h>

namespace newsglass {
namespace {

struct HeldBackward : torch::CustomClassHolder {
    explicit HeldBackward(Backward function) : run(std::move(function)) {}
    Backward run;
};

struct KernelFunction : torch::autograd::Function<KernelFunction> {
    static Tensor forward(torch::autograd::AutogradContext* context, at::TensorList inputs,
                          const std::function<Tensor()>& compute, const Backward& backward) {
        const Tensor output = compute();
        context->save_for_backward(inputs.vec());
        context->saved_data["backward"] = at::IValue::make_capsule(c10::make_intrusive<HeldBackward>(backward));
        return output;
    }

    static Tensors backward(torch::autograd::AutogradContext* context, const Tensors& gradient) {
        const auto held = c10::static_intrusive_pointer_cast<HeldBackward>(context->saved_data["backward"].toCapsule());
        Tensors result = held->run(context->get_saved_variables(), gradient[0].contiguous());
        result.resize(result.size() + 2); // For the two functions.
        return result;
    }
};

} // namespace

Tensor differentiable(const Tensors& inputs, const std::function<Tensor()>& compute, const Backward& backward) {
    return at::GradMode::is_enabled() ? KernelFunction::apply(at::TensorList(inputs), compute, backward) : compute();
}

} // namespace newsglass

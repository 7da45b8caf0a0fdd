@available(iOS 13.0, *)
public struct AccessibilityChildBehavior {
    public static var ignore: AccessibilityChildBehavior { get }
    public static var contain: AccessibilityChildBehavior { get }
}

@available(iOS 13.0, *)
public struct AccessibilityTraits: ExpressibleByArrayLiteral, Sendable {
    public init(arrayLiteral: AccessibilityTraits...)
    public static let isHeader: AccessibilityTraits
    public static let isSelected: AccessibilityTraits
    public static let isStaticText: AccessibilityTraits
}

@available(iOS 13.0, *)
public struct AccessibilityActionKind: Sendable {
    public static let `default`: AccessibilityActionKind
    public static let escape: AccessibilityActionKind
}

@available(iOS 13.0, *)
public struct AccessibilityAttachmentModifier: ViewModifier {
    public func body(content: Content) -> Never
}

public typealias Accessible<Content> = ModifiedContent<Content, AccessibilityAttachmentModifier>

@available(iOS 13.0, *)
extension View {
    nonisolated public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View
    nonisolated public func accessibilityAction(
        _ actionKind: AccessibilityActionKind = .default, _ handler: @escaping () -> Void
    ) -> Accessible<Self>
}

@available(iOS 14.0, *)
extension View {
    nonisolated public func accessibilityLabel(_ label: Text) -> Accessible<Self>
    nonisolated public func accessibilityValue(_ valueDescription: Text) -> Accessible<Self>
    nonisolated public func accessibilityIdentifier(_ identifier: String) -> Accessible<Self>
    nonisolated public func accessibilityHidden(_ hidden: Bool) -> Accessible<Self>
    nonisolated public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> Accessible<Self>
    nonisolated public func accessibilitySortPriority(_ sortPriority: Double) -> Accessible<Self>
}

@available(iOS 15.0, *)
@propertyWrapper
public struct AccessibilityFocusState<Value: Hashable> {
    public struct Binding {}

    public init() where Value == Bool
    public init<T: Hashable>() where Value == T?
    public var wrappedValue: Value { get nonmutating set }
    public var projectedValue: AccessibilityFocusState<Value>.Binding { get }
}

@available(iOS 15.0, *)
extension View {
    nonisolated public func accessibilityFocused<Value: Hashable>(
        _ binding: AccessibilityFocusState<Value>.Binding, equals value: Value
    ) -> some View
}

@available(iOS 16.0, *)
extension View {
    nonisolated public func accessibilityActions<Content: View>(@ViewBuilder _ content: () -> Content) -> some View
}

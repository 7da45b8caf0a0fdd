/// With no core there is no palette, so these are the shell's only colours of its own.
public struct Bare: Equatable, Sendable {
    public let felt: Ink
    public let text: Ink
    public let gold: Ink
    public let onGold: Ink

    public init(isDark: Bool) {
        func ink(dark: UInt32, light: UInt32) -> Ink {
            Ink(argb: Int32(bitPattern: 0xFF00_0000 | (isDark ? dark : light)))
        }
        felt = ink(dark: 0x12292B, light: 0xEADCBD)
        text = ink(dark: 0xFBF5E6, light: 0x12292B)
        gold = ink(dark: 0xFFC247, light: 0xFFBC35)
        onGold = ink(dark: 0x2A1D05, light: 0x2A1D05)
    }
}

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** A jar whose classes keep only their signatures, because the plugin's unit-test transform fails on real code. */
final class SignatureJar implements Closeable {
    private final ZipOutputStream zip;

    SignatureJar(Path file) throws IOException {
        zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
    }

    void add(String name, byte[] contents) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(name.endsWith(".class") ? signaturesOf(contents) : contents);
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    private static byte[] signaturesOf(byte[] classFile) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        new ClassReader(classFile).accept(new Hollower(writer), ClassReader.SKIP_CODE);
        return writer.toByteArray();
    }

    /** Drops what an app can't see, and makes every method throw, as in the real android.jar. */
    private static final class Hollower extends ClassVisitor {
        private static final int VISIBLE = Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED;
        private static final int BODILESS = Opcodes.ACC_ABSTRACT | Opcodes.ACC_NATIVE;
        private static final String THROWN = "java/lang/RuntimeException";

        private String superclass;

        Hollower(ClassVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
            superclass = parent;
            super.visit(Opcodes.V17, access, name, signature, parent, interfaces);
        }

        @Override
        public FieldVisitor visitField(int access, String name, String type, String signature, Object value) {
            return (access & VISIBLE) == 0 ? null : super.visitField(access, name, type, signature, value);
        }

        @Override
        public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
            if ((access & VISIBLE) == 0) {
                return null;
            }
            MethodVisitor method = super.visitMethod(access, name, type, signature, thrown);
            if ((access & BODILESS) == 0) {
                writeBody(method, name.equals("<init>"));
            }
            // The writer keeps annotations apart from code, so the reader can still add them.
            return method;
        }

        private void writeBody(MethodVisitor method, boolean constructor) {
            method.visitCode();
            if (constructor && superclass != null) {
                method.visitVarInsn(Opcodes.ALOAD, 0);
                method.visitMethodInsn(Opcodes.INVOKESPECIAL, superclass, "<init>", "()V", false);
            }
            method.visitTypeInsn(Opcodes.NEW, THROWN);
            method.visitInsn(Opcodes.DUP);
            method.visitLdcInsn("Stub!");
            method.visitMethodInsn(Opcodes.INVOKESPECIAL, THROWN, "<init>", "(Ljava/lang/String;)V", false);
            method.visitInsn(Opcodes.ATHROW);
            method.visitMaxs(0, 0);
        }
    }
}
